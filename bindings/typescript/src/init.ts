import type { Handle, Vec2, Vec3 } from "./generated/api.js";

/** The bytes that a buffer or any typed array holds, or a list of numbers from 0 to 255. */
export type Bytes = ArrayBuffer | ArrayBufferView | ArrayLike<number>;

/** A `T` with any of its fields left out. Those take the library's defaults, or zero. */
export type Init<T> = T extends Vec2 | Vec3 | Handle | ArrayBufferView
  ? T
  : T extends bigint
    ? bigint | number | string
    : T extends (infer Item)[]
      ? readonly Init<Item>[]
      : T extends object
        ? { [Key in keyof T]?: Init<T[Key]> }
        : T;
