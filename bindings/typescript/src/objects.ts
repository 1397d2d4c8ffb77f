// The lives of the library's objects, and views of their memory.
import { LAYOUTS } from "./generated/raw.js";
import * as m from "./memory.js";

declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** Changes with every call that may change an object, so that views know to look again. */
let epoch = 0;

function advanceEpoch(): void {
  epoch = (epoch + 1) & 0x3fffffff; // A small integer is never boxed.
}

/** Holds memory that the garbage collector cannot free. Call `dispose`, or use `using`. */
export abstract class NativeObject {
  private address = 0;
  private destroy?: (address: number) => void;
  private parents: NativeObject[] = [];
  private readonly dependents = new Set<NativeObject>();
  private readonly views = new Map<string, { live: Live; view: unknown }>();
  private fate = "has been disposed";

  protected constructor(private readonly kind: string) {}

  get disposed(): boolean {
    return this.address === 0;
  }

  /** Its address, for the functions of `raw`. Throws once it is disposed. */
  get pointer(): number {
    if (this.address === 0) throw new Error(`this ${this.kind} ${this.fate}`);
    return this.address;
  }

  /** Frees it, and first all that was made on it: a map's crowds, and a crowd's companies. */
  dispose(): void {
    if (this.disposed) return;
    this.dependents.forEach((dependent) => {
      dependent.fate = `was disposed with its ${this.kind}`;
      dependent.dispose();
    });
    this.parents.forEach((parent) => parent.dependents.delete(this));
    this.views.forEach(({ live }) => m.wasm.free(live.address));
    this.views.clear();
    this.destroy?.(this.address);
    this.address = 0;
    advanceEpoch();
  }

  // Where there is no Symbol.dispose yet, compilers that lower `using` look for this one.
  declare [Symbol.dispose]: () => void;
  static {
    const key = Symbol.dispose ?? Symbol.for("Symbol.dispose");
    Object.defineProperty(this.prototype, key, { value: this.prototype.dispose });
  }

  /** @internal */
  protected create(
    create: (status: number, def: number, out: number) => void,
    destroy: (address: number) => void,
    def: number,
    parents: (NativeObject | undefined)[],
  ): void {
    const status = m.take(LAYOUTS.ty_status.size);
    const out = m.take(4);
    create(status, def, out);
    m.check(status);
    this.address = m.getU32(out);
    this.destroy = destroy;
    this.parents = parents.filter((parent) => parent != null);
    this.parents.forEach((parent) => parent.dependents.add(this));
  }

  /** @internal The pointer, for a call that may change the object. */
  protected change(): number {
    advanceEpoch();
    return this.pointer;
  }

  /** @internal */
  protected view<T>(name: string): T | undefined {
    return this.views.get(name)?.view as T | undefined;
  }

  /** @internal */
  protected addView<T>(
    name: string,
    size: number,
    ask: (result: number, object: number) => void,
    make: (live: Live) => T,
  ): T {
    void this.pointer; // Throws once it is disposed.
    const live = new Live(this, size, ask);
    const view = make(live);
    this.views.set(name, { live, view });
    return view;
  }
}

type Class = abstract new (...parameters: never[]) => NativeObject;

/** @internal The pointer of an object that is an argument. */
export function pointerOf(object: NativeObject, Type: Class, name: string): number {
  if (!(object instanceof Type)) m.refuse(name, `a ${Type.name}`, object);
  advanceEpoch();
  return object.pointer;
}

/** @internal */
export function putObjects(objects: ArrayLike<NativeObject>, Type: Class, name: string): number {
  return m.putItems(
    objects,
    4,
    (at, object) => m.setPointer(at, pointerOf(object, Type, name)),
    name,
  );
}

/** @internal */
export function saveSize(
  save: (status: number, object: number, bytes: number, capacity: number, size: number) => void,
  object: number,
): number {
  const status = m.take(LAYOUTS.ty_status.size);
  const size = m.take(4);
  save(status, object, 0, 0, size);
  m.check(status);
  return m.getU32(size);
}

/** @internal A struct of pointers into an object, which is asked for again after any change. */
export class Live {
  readonly address: number;
  private epoch = -1;
  private readonly arrays = new Map<number, m.Numbers>();

  constructor(
    private readonly owner: NativeObject,
    size: number,
    private readonly ask: (result: number, object: number) => void,
  ) {
    this.address = m.allocate(size);
  }

  /** The struct's address. Throws once the owner is disposed. */
  refresh(): number {
    if (this.epoch !== epoch) {
      this.ask(this.address, this.owner.pointer);
      this.epoch = epoch;
    }
    return this.address;
  }

  /** A typed array over the memory itself. It is the same object for as long as it can be. */
  numbers<T extends m.Numbers>(Type: m.NumbersType<T>, at: number, count: number): T {
    const length = at ? count : 0;
    let array = this.arrays.get(at);
    if (!(array instanceof Type) || array.length !== length || array.buffer !== m.buffer) {
      array = new Type(m.buffer, at, length);
      this.arrays.set(at, array);
    }
    return array as T;
  }
}

/** Structs in an object's own memory. It always shows the present ones: spread it to keep them. */
export class List<T> implements Iterable<T> {
  /** @internal */
  constructor(
    private readonly live: Live,
    private readonly offset: number,
    private readonly count: (view: number) => number,
    private readonly size: number,
    private readonly read: m.Reader<T>,
  ) {}

  get length(): number {
    return this.count(this.live.refresh());
  }

  /** A copy of one item. Pass `into` to have that object filled, and make no garbage. */
  get(index: number, into?: T): T {
    if (!(m.whole(index, "index") >= 0 && index < this.length)) {
      throw new RangeError(`there is no item ${index} among ${this.length}`);
    }
    return this.read(m.getU32(this.live.address + this.offset) + index * this.size, into);
  }

  /** Goes over a copy, so that a loop may change the object. */
  [Symbol.iterator](): Iterator<T> {
    const at = m.getU32(this.live.refresh() + this.offset);
    return m.readItems(at, this.length, this.size, this.read).values();
  }
}
