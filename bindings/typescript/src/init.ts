import type { Handle, Vec2, Vec3 } from "./generated/api.js";

/** A `T` with any of its fields left out. Those take the library's defaults, or zero. */
export type Init<T> = T extends Vec2 | Vec3 | Handle | ArrayBufferView
  ? T
  : T extends bigint
    ? bigint | number
    : T extends (infer Item)[]
      ? readonly Init<Item>[]
      : T extends object
        ? { [Key in keyof T]?: Init<T[Key]> }
        : T;
