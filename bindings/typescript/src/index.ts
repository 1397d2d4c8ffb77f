// The package's interface.
import program from "tiltyard.wasm";
import type { Handle } from "./generated/api.js";
import { instantiate } from "./memory.js";

export * from "./generated/api.js";
export { type Exports, LAYOUTS } from "./generated/raw.js";
export type { Bytes, Init } from "./init.js";
export { TiltyardError, wasm as raw } from "./memory.js";
export { List, NativeObject } from "./objects.js";

let started: Promise<void> | undefined;

/** Starts the WebAssembly, which is inside this file. Await it before any other call. */
export function init(): Promise<void> {
  return (started ??= instantiate(program));
}

/** The handle that names nothing, as a query gives when it finds no unit. */
export const NO_HANDLE: Handle = Object.freeze({ index: 0, generation: 0 });

/** `JSON.stringify` for values with `bigint`s or saves in them. Calls take what `JSON.parse` gives. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (typeof item === "bigint") return item.toString();
    return ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item;
  });
}

/** Whether two handles name the same thing. Each call gives a new object, so `===` will not do. */
export function sameHandle(a: Handle, b: Handle): boolean {
  return a.index === b.index && a.generation === b.generation;
}

/** The turn about Y, in radians, that points a model whose front is -Z along this facing. */
export function yaw(facingX: number, facingZ: number): number {
  return Math.atan2(-facingX, -facingZ);
}
