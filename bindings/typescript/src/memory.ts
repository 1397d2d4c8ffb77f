// The WebAssembly instance, and carrying values to and from its memory.
import type { ErrorCode } from "./generated/api.js";
import { type Exports, LAYOUTS } from "./generated/raw.js";

const SCRATCH_BYTES = 1 << 18;
const MEMORY_LIMIT = 2 ** 31;

/** What a call throws if the library refuses it. Such a call has changed nothing. */
export class TiltyardError extends Error {
  override readonly name = "TiltyardError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export let wasm = new Proxy({} as Exports, {
  get() {
    throw new Error("await init() before using Tiltyard");
  },
});

/** Growing the memory replaces these, so nothing may hold them across a call. */
export let buffer: ArrayBuffer;
let bytes: Uint8Array;
let data: DataView;

// Arguments live on a stack. Those that do not fit get blocks of their own, each of which also
// takes a place on the stack, so that one mark releases both kinds.
let top = 0;
let limit = 0;
const blocks: { top: number; address: number }[] = [];

function viewMemory(): void {
  buffer = wasm.memory.buffer;
  bytes = new Uint8Array(buffer);
  data = new DataView(buffer);
}

export async function instantiate(program: BufferSource): Promise<void> {
  const imports = { env: { emscripten_notify_memory_growth: viewMemory } };
  const { instance } = await WebAssembly.instantiate(program, imports);
  wasm = instance.exports as unknown as Exports;
  wasm._initialize();
  viewMemory();
  top = allocate(SCRATCH_BYTES);
  limit = top + SCRATCH_BYTES;
}

export function allocate(size: number): number {
  const address = size >= 0 && size < MEMORY_LIMIT ? wasm.malloc(size) : 0;
  if (address === 0) throw new RangeError(`WebAssembly's memory cannot hold ${size} more bytes`);
  return address;
}

export function mark(): number {
  return top;
}

export function release(to: number): void {
  top = to;
  while (blocks.length > 0 && blocks[blocks.length - 1].top >= to) {
    wasm.free(blocks[blocks.length - 1].address);
    blocks.pop();
  }
}

/** Scratch memory, until the last mark is released. */
export function reserve(size: number): number {
  let address = top;
  if (size >= 0 && size < limit - top) {
    top += (size + 7) & ~7;
  } else {
    address = allocate(size);
    blocks.push({ top, address });
    top += 8;
  }
  return address;
}

/** The same, zeroed. */
export function take(size: number): number {
  const address = reserve(size);
  bytes.fill(0, address, address + size);
  return address;
}

/** WebAssembly would silently drop a fraction, and take NaN for 0. */
export function whole(value: number): number {
  if ((value | 0) !== value && value >>> 0 !== value) {
    throw new RangeError(`expected a whole number of 32 bits, not ${value}`);
  }
  return value;
}

export const getBool = (at: number): boolean => data.getUint8(at) !== 0;
export const getU8 = (at: number): number => data.getUint8(at);
export const getI16 = (at: number): number => data.getInt16(at, true);
export const getU16 = (at: number): number => data.getUint16(at, true);
export const getI32 = (at: number): number => data.getInt32(at, true);
export const getU32 = (at: number): number => data.getUint32(at, true);
export const getI64 = (at: number): bigint => data.getBigInt64(at, true);
export const getU64 = (at: number): bigint => data.getBigUint64(at, true);
export const getF32 = (at: number): number => data.getFloat32(at, true);
export const getF64 = (at: number): number => data.getFloat64(at, true);

export const setBool = (at: number, value: boolean): void => data.setUint8(at, value ? 1 : 0);
export const setU8 = (at: number, value: number): void => data.setUint8(at, whole(value));
export const setI16 = (at: number, value: number): void => data.setInt16(at, whole(value), true);
export const setU16 = setI16;
export const setI32 = (at: number, value: number): void => data.setInt32(at, whole(value), true);
export const setU32 = setI32;
export const setI64 = (at: number, value: bigint | number): void =>
  data.setBigInt64(at, BigInt(value), true);
export const setU64 = setI64;
export const setF32 = (at: number, value: number): void => data.setFloat32(at, value, true);
export const setF64 = (at: number, value: number): void => data.setFloat64(at, value, true);

/** The library's texts are ASCII. */
export function readText(at: number): string | undefined {
  return at ? String.fromCharCode(...bytes.subarray(at, bytes.indexOf(0, at))) : undefined;
}

/** Throws if the ty_status at this address is an error. */
export function check(status: number): void {
  const { error, message } = LAYOUTS.ty_status.offsets;
  if (getI32(status + error) !== 0) {
    throw new TiltyardError(getI32(status + error), readText(getU32(status + message)) ?? "");
  }
}

/** An empty array goes to the library as null, which it refuses unless that has a meaning. */
export function checkLength(length: number, needed: number, name: string): void {
  if (length > 0 && length < needed) {
    throw new RangeError(`${name} has ${length} items, but needs ${needed}`);
  }
}

export function checkKeys(given: object, known: string[]): void {
  if (typeof given !== "object") throw new TypeError(`expected options: ${known.join(", ")}`);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown) throw new TypeError(`there is no option ${unknown}, only ${known.join(", ")}`);
}

export interface Numbers<Item = unknown> extends ArrayLike<Item> {
  readonly buffer: ArrayBufferLike;
  set(items: ArrayLike<Item>): void;
  slice(): this;
}

export interface NumbersType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, at: number, length: number): T;
}

export function copyNumbers<T extends Numbers>(Type: NumbersType<T>, at: number, count: number): T {
  return new Type(buffer, at, at ? Math.max(count, 0) : 0).slice();
}

export function putNumbers(Type: NumbersType<Numbers>, items: ArrayLike<unknown>): number {
  if (items.length === 0) return 0;
  // Making room may grow the memory, which would empty a view of it.
  const source = (items as Numbers).buffer === buffer ? (items as Numbers).slice() : items;
  const at = reserve(source.length * Type.BYTES_PER_ELEMENT);
  new Type(buffer, at, source.length).set(source);
  return at;
}

export type Reader<T> = (at: number, into?: T) => T;

export function readItems<T>(
  at: number,
  count: number,
  size: number,
  read: Reader<T>,
  into: T[] = [],
): T[] {
  for (let i = 0; i < count; i++) into[i] = read(at + i * size, into[i]);
  into.length = count;
  return into;
}

export function putItems<T>(
  items: ArrayLike<T>,
  size: number,
  write: (at: number, item: T) => void,
): number {
  const count = whole(items.length);
  const at = count && take(count * size);
  for (let i = 0; i < count; i++) write(at + i * size, items[i]);
  return at;
}

/** Replaces a struct's fixed array with `count` items from scratch memory. Returns `count`. */
export function fillArray(
  at: number,
  from: number,
  count: number,
  room: number,
  size: number,
  name: string,
): number {
  if (count > room) throw new RangeError(`${name} has ${count} items, but takes at most ${room}`);
  bytes.fill(0, at, at + room * size).copyWithin(at, from, from + count * size);
  return count;
}
