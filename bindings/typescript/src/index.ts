// The package's interface.
import program from "tiltyard.wasm";
import type { Handle } from "./generated/api.js";
import { instantiate } from "./memory.js";

export * from "./generated/api.js";
export { type Exports, LAYOUTS } from "./generated/raw.js";
export type { Init } from "./init.js";
export { TiltyardError, wasm as raw } from "./memory.js";
export { List, NativeObject } from "./objects.js";

let started: Promise<void> | undefined;

/** Starts the WebAssembly, which is inside this file. Await it before any other call. */
export function init(): Promise<void> {
  return (started ??= instantiate(program));
}

/** Whether two handles name the same thing. Each call gives a new object, so `===` will not do. */
export function sameHandle(a: Handle, b: Handle): boolean {
  return a.index === b.index && a.generation === b.generation;
}

/** The turn about Y, in radians, that points a model whose front is -Z along this facing. */
export function yaw(facingX: number, facingZ: number): number {
  return Math.atan2(-facingX, -facingZ);
}
