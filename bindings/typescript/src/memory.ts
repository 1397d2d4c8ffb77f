// The WebAssembly instance, and carrying values to and from its memory.
import type { ErrorCode } from "./generated/api.js";
import { type Exports, LAYOUTS } from "./generated/raw.js";
import type { Bytes } from "./init.js";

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

export function refuse(name: string, expected: string, value: unknown): never {
  const isObject = typeof value === "object" && value !== null;
  const given = isObject ? `{ ${Object.keys(value).slice(0, 8).join(", ")} }` : String(value);
  const quote = typeof value === "string" ? '"' : "";
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${name} must be ${expected}, not ${quote}${given}${quote}`);
}

// WebAssembly would silently drop a fraction, wrap what is too large, and take undefined for 0.

export function real(value: number, name: string): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

export function whole(value: number, name: string): number {
  const isWhole = typeof value === "number" && (value | 0) === value;
  return isWhole ? value : refuse(name, "a whole number of 32 bits", value);
}

/** Unsigned, or negative as JavaScript's bitwise operators leave it. */
export function bits(value: number, name: string): number {
  return typeof value === "number" && value >>> 0 === value ? value : whole(value, name);
}

export function bit(value: boolean, name: string): number {
  return value === true ? 1 : value === false ? 0 : refuse(name, "true or false", value);
}

type Wide = bigint | number | string;

export function wide(value: Wide, name: string): bigint {
  if (typeof value === "bigint") return value;
  const isExact = typeof value === "string" ? /^-?\d+$/.test(value) : Number.isSafeInteger(value);
  return isExact ? BigInt(value) : refuse(name, "a bigint, its digits, or a safe integer", value);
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

type Setter<T = number> = (at: number, value: T, name: string) => void;

export const setBool: Setter<boolean> = (at, value, name) => data.setUint8(at, bit(value, name));
export const setI32: Setter = (at, value, name) => data.setInt32(at, whole(value, name), true);
export const setU32: Setter = (at, value, name) => data.setUint32(at, bits(value, name), true);
export const setI64: Setter<Wide> = (at, value, name) =>
  data.setBigInt64(at, wide(value, name), true);
export const setU64 = setI64;
export const setF32: Setter = (at, value, name) => data.setFloat32(at, real(value, name), true);
export const setF64: Setter = (at, value, name) => data.setFloat64(at, real(value, name), true);
export const setPointer = (at: number, address: number): void => data.setUint32(at, address, true);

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

function lengthOf(items: ArrayLike<unknown>, name: string): number {
  const isList = typeof items === "object" && Number.isInteger(items?.length);
  return isList ? items.length : refuse(name, "an array", items);
}

export function checkExactly(items: ArrayLike<unknown>, needed: number, name: string): void {
  checkLength(lengthOf(items, name), needed, name);
  if (items.length > needed) {
    throw new RangeError(`${name} has ${items.length} items, but needs only ${needed}`);
  }
}

export function checkKeys(given: object, known: string[], name: string): void {
  if (typeof given !== "object" || given === null) refuse(name, `{ ${known.join(", ")} }`, given);
  for (const key in given) {
    if (!known.includes(key)) {
      throw new TypeError(`there is no ${key} in ${name}, only ${known.join(", ")}`);
    }
  }
}

/** Which of these fields is given, or the first if none is. */
export function choose(given: object, keys: string[], name: string): number {
  const found = keys.filter((key) => (given as Record<string, unknown>)[key] !== undefined);
  if (found.length > 1) refuse(name, `given, to choose among ${found.join(", ")}`, undefined);
  return Math.max(keys.indexOf(found[0]), 0);
}

export function asBytes(given: Bytes): ArrayLike<number> {
  if (given instanceof ArrayBuffer) return new Uint8Array(given);
  if (!ArrayBuffer.isView(given)) return given;
  const view = new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  return given.buffer === buffer ? view.slice() : view; // Its length must outlast any growth.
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

export function putNumbers(
  Type: NumbersType<Numbers>,
  items: ArrayLike<unknown>,
  name: string,
): number {
  if (lengthOf(items, name) === 0) return 0;
  // Making room may grow the memory, which would empty a view of it.
  const source = (items as Numbers).buffer === buffer ? (items as Numbers).slice() : items;
  const at = reserve(source.length * Type.BYTES_PER_ELEMENT);
  const stored = new Type(buffer, at, source.length);
  stored.set(source);
  if (source.constructor !== Type) {
    const isReal = stored instanceof Float32Array;
    for (let i = 0; i < source.length; i++) {
      if (isReal ? typeof source[i] !== "number" : stored[i] !== source[i]) {
        refuse(`${name}[${i}]`, `a number that fits in a ${Type.name}`, source[i]);
      }
    }
  }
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
  write: Setter<T>,
  name: string,
): number {
  const count = lengthOf(items, name);
  const at = count && take(count * size);
  for (let i = 0; i < count; i++) write(at + i * size, items[i], name);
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
