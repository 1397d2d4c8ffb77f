// Written by scripts/bindings from the C headers. Do not edit.
import type { Bytes, Init } from "../init.js";
import * as m from "../memory.js";
import * as o from "../objects.js";

export const VERSION = "0.2.0";

/** Positions lie within this many metres of the origin on each axis. */
export const WORLD_LIMIT = 16384.0;

/** The most items that one object holds. */
export const CAPACITY_LIMIT = 16777216;

/** As a number of repeats. */
export const FOREVER = -1;

export const NO_CLIP = -1;

/** Most clips in one layer's crossfade. */
export const BLEND_LIMIT = 4;

/** The most units, and the most slots, in one problem. */
export const ASSIGNMENT_LIMIT = 2000000;

/** What a spare unit gets in place of a slot's index. */
export const NO_SLOT = -1;

/**
 * A budget that suits one tick of a game: about two milliseconds of one desktop core. With
 * it, 100,000 units have a coarse answer within five calls of Assignment.advance.
 */
export const ASSIGNMENT_TICK_BUDGET = 2000000;

/** The most columns, and the most rows. */
export const MAP_MAX_SIDE = 4096;

/** The greatest capacity, in obstacles. */
export const MAP_MAX_OBSTACLES = 100000;

/** The greatest capacity, in corners. */
export const MAP_MAX_CORNERS = 16777216;

/** The most points in one polygon. */
export const MAP_MAX_POLYGON_POINTS = 128;

/** The narrowest cell, in metres. */
export const MAP_MIN_CELL = 0.05;

/** The widest body that is routed, in metres. */
export const MAP_MAX_RADIUS = 1000.0;

/** A cell is a byte: the share of a body's top speed that it allows, in 255ths. */
export const CELL_BLOCKED = 0;

export const CELL_OPEN = 255;

/** The greatest capacity, in units. */
export const CROWD_LIMIT = 2000000;

/** The greatest capacity, in obstacles. */
export const OBSTACLE_LIMIT = 256;

export const UNIT_MIN_RADIUS = 0.01;

export const UNIT_MAX_RADIUS = 100.0;

export const UNIT_MAX_SPEED = 1000.0;

export const UNIT_MIN_MASS = 0.001;

export const UNIT_DEFAULT_MASS = 80.0;

export const UNIT_MAX_MASS = 1000000000.0;

export const UNIT_MIN_ACCELERATION = 0.01;

/** The fastest that a push sends a slower unit, in metres a second. */
export const UNIT_MAX_PUSH = 20.0;

/** The longest step, in seconds. */
export const CROWD_MAX_STEP = 60.0;

/** A unit has arrived when it is within this many metres of its slot. */
export const ARRIVAL_DISTANCE = 0.1;

/** Roles are numbered from 0 to one less than this. */
export const MAX_ROLES = 32;

/** The order in hand, and those queued after it. */
export const COMPANY_MAX_ORDERS = 32;

/** The most slots in a shape. */
export const FORMATION_LIMIT = 1000000;

/** The most points in a path. */
export const PATH_LIMIT = 256;

/** A mask's width and depth, in cells. */
export const MASK_SIDE = 256;

export const PI = 3.141592653589793;

/** A whole turn. */
export const TAU = 6.283185307179586;

/** In a hit, says that the projectile outlived its lifetime or left the world. */
export const NO_SURFACE = -1;

/** In a hit, says that it met a map's ground. */
export const HIT_GROUND = -2;

/** In a hit, says that it met a unit's body. */
export const HIT_UNIT = -3;

/** Why a call failed. A call that fails changes nothing. */
export enum ErrorCode {
  Ok = 0,
  /** A value is missing, not finite, or outside its stated range. */
  Argument = 1,
  /** There is not enough memory. */
  Memory = 2,
  /** The capacity set at creation is used up. */
  Full = 3,
  /** The handle is zero, or what it named is gone. */
  StaleHandle = 4,
  /** The arguments are valid but have no answer. */
  NoSolution = 5,
  /** The bytes are not a whole, sound save of this kind of object. */
  BadSave = 6,
}

/** IN starts gently, OUT ends gently, and IN_OUT does both. BACK and ELASTIC overshoot. */
export enum Easing {
  Linear = 0,
  QuadIn = 1,
  QuadOut = 2,
  QuadInOut = 3,
  CubicIn = 4,
  CubicOut = 5,
  CubicInOut = 6,
  SineIn = 7,
  SineOut = 8,
  SineInOut = 9,
  ExpoIn = 10,
  ExpoOut = 11,
  ExpoInOut = 12,
  BackIn = 13,
  BackOut = 14,
  BackInOut = 15,
  BounceIn = 16,
  BounceOut = 17,
  BounceInOut = 18,
  ElasticIn = 19,
  ElasticOut = 20,
  ElasticInOut = 21,
}

/** Bounds are on the cost that is left once both sets are moved to a common centre. */
export enum AssignmentMethod {
  /** Within 0.001% of the least cost. */
  Optimal = 0,
  /** Within 2% of the least cost, and sooner. For armies. */
  Fast = 1,
}

/** How far a solver has come. Each stage's answer is a complete, valid matching. */
export enum AssignmentStage {
  /** There is no answer yet. */
  Pending = 0,
  /** A rough answer, good enough to set off on, can be read. */
  Coarse = 1,
  /** The final answer can be read. */
  Done = 2,
}

export enum UnitState {
  /** Walking, making way, queueing or turning. */
  Moving = 0,
  /** At rest on its slot. */
  Arrived = 1,
  /** At rest short of its slot, as near as other bodies allow. */
  Crowded = 2,
  /** At rest, since its slot is inside an obstacle or walled off. */
  Unreachable = 3,
}

export enum UnitEventKind {
  /** It is at rest on its slot, for the first time since it was sent there. */
  Arrival = 0,
  /** It touches an enemy, for the first time since it was clear of all. */
  Contact = 1,
}

/** Who goes where when the shape or the members change. */
export enum CompanyMatching {
  /** The least sum of squared distances; the fast method above 4,096. */
  Nearest = 0,
  /** The nth member takes the nth slot. */
  InOrder = 1,
}

export enum ParameterKind {
  /** Stored as a float. */
  Number = 0,
  /** Stored as an int. */
  Whole = 1,
  /** Stored as a bool; its values are 0 and 1. */
  Switch = 2,
}

export enum Shape {
  Box = 0,
  Radial = 1,
  Wedge = 2,
  Line = 3,
  Arc = 4,
  Disc = 5,
  Path = 6,
  Mask = 7,
}

export enum UnitSide {
  Any = 0,
  /** The filter's team. */
  Friends = 1,
  /** Every other team. */
  Enemies = 2,
}

/** Which of the two ways to reach a point. */
export enum Arc {
  /** The quicker, as an archer shoots. */
  Low = 0,
  /** The slower, as a mortar does. */
  High = 1,
}

/**
 * Names a thing that comes and goes. It turns stale when the thing is removed, even if its
 * place is used again. The all-zero handle names nothing.
 */
export interface Handle {
  /** Below the owner's capacity, so it can index the caller's own arrays. */
  index: number;
  /** Never zero in a live handle. */
  generation: number;
}

function readHandle(at: number, into = {} as Handle): Handle {
  into.index = m.getU32(at);
  into.generation = m.getU32(at + 4);
  return into;
}

function writeHandle(at: number, from: Handle, name: string) {
  if (typeof from?.index !== "number" || typeof from?.generation !== "number") m.refuse(name, "a Handle, { index, generation }", from);
  m.setU32(at, from.index, "index");
  m.setU32(at + 4, from.generation, "generation");
}

/** A point or direction in a plane. On the ground, `y` holds the world's Z. */
export interface Vec2 {
  x: number;
  y: number;
  /** A 3D vector is no Vec2: see Vec3.toGround. */
  z?: never;
}

function readVec2(at: number, into = {} as Vec2): Vec2 {
  into.x = m.getF32(at);
  into.y = m.getF32(at + 4);
  return into;
}

function writeVec2(at: number, from: Vec2, name: string) {
  if (typeof from?.x !== "number" || typeof from?.y !== "number" || from.z !== undefined) m.refuse(name, "a Vec2, { x, y }", from);
  m.setF32(at, from.x, "x");
  m.setF32(at + 4, from.y, "y");
}

export const Vec2 = {
  /** a + b. */
  add(a: Vec2, b: Vec2, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const a$ = m.take(8);
      writeVec2(a$, a, "a");
      const b$ = m.take(8);
      writeVec2(b$, b, "b");
      const result = m.take(8);
      m.wasm.ty_vec2_add(result, a$, b$);
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** a - b. */
  sub(a: Vec2, b: Vec2, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const a$ = m.take(8);
      writeVec2(a$, a, "a");
      const b$ = m.take(8);
      writeVec2(b$, b, "b");
      const result = m.take(8);
      m.wasm.ty_vec2_sub(result, a$, b$);
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** v times `factor`. */
  scale(v: Vec2, factor: number, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const v$ = m.take(8);
      writeVec2(v$, v, "v");
      const result = m.take(8);
      m.wasm.ty_vec2_scale(result, v$, m.real(factor, "factor"));
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** The dot product. */
  dot(a: Vec2, b: Vec2): number {
    const mark = m.mark();
    try {
      const a$ = m.take(8);
      writeVec2(a$, a, "a");
      const b$ = m.take(8);
      writeVec2(b$, b, "b");
      const result = m.wasm.ty_vec2_dot(a$, b$);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** a.x * b.y - a.y * b.x: positive where the short turn from a to b goes from +x toward +y. */
  cross(a: Vec2, b: Vec2): number {
    const mark = m.mark();
    try {
      const a$ = m.take(8);
      writeVec2(a$, a, "a");
      const b$ = m.take(8);
      writeVec2(b$, b, "b");
      const result = m.wasm.ty_vec2_cross(a$, b$);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** The length of v. */
  length(v: Vec2): number {
    const mark = m.mark();
    try {
      const v$ = m.take(8);
      writeVec2(v$, v, "v");
      const result = m.wasm.ty_vec2_length(v$);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** The distance between two points. */
  distance(a: Vec2, b: Vec2): number {
    const mark = m.mark();
    try {
      const a$ = m.take(8);
      writeVec2(a$, a, "a");
      const b$ = m.take(8);
      writeVec2(b$, b, "b");
      const result = m.wasm.ty_vec2_distance(a$, b$);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** v at length 1, or zero if v is zero. */
  normalize(v: Vec2, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const v$ = m.take(8);
      writeVec2(v$, v, "v");
      const result = m.take(8);
      m.wasm.ty_vec2_normalize(result, v$);
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** lerp on each part. */
  lerp(from: Vec2, to: Vec2, t: number, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const from$ = m.take(8);
      writeVec2(from$, from, "from");
      const to$ = m.take(8);
      writeVec2(to$, to, "to");
      const result = m.take(8);
      m.wasm.ty_vec2_lerp(result, from$, to$, m.real(t, "t"));
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** v turned by `angle` radians, from +x toward +y. */
  rotate(v: Vec2, angle: number, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const v$ = m.take(8);
      writeVec2(v$, v, "v");
      const result = m.take(8);
      m.wasm.ty_vec2_rotate(result, v$, m.real(angle, "angle"));
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  },
};

/** A point or direction in space. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

function readVec3(at: number, into = {} as Vec3): Vec3 {
  into.x = m.getF32(at);
  into.y = m.getF32(at + 4);
  into.z = m.getF32(at + 8);
  return into;
}

function writeVec3(at: number, from: Vec3, name: string) {
  if (typeof from?.x !== "number" || typeof from?.y !== "number" || typeof from?.z !== "number") m.refuse(name, "a Vec3, { x, y, z }", from);
  m.setF32(at, from.x, "x");
  m.setF32(at + 4, from.y, "y");
  m.setF32(at + 8, from.z, "z");
}

export const Vec3 = {
  /** a + b. */
  add(a: Vec3, b: Vec3, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const a$ = m.take(12);
      writeVec3(a$, a, "a");
      const b$ = m.take(12);
      writeVec3(b$, b, "b");
      const result = m.take(12);
      m.wasm.ty_vec3_add(result, a$, b$);
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** a - b. */
  sub(a: Vec3, b: Vec3, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const a$ = m.take(12);
      writeVec3(a$, a, "a");
      const b$ = m.take(12);
      writeVec3(b$, b, "b");
      const result = m.take(12);
      m.wasm.ty_vec3_sub(result, a$, b$);
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** v times `factor`. */
  scale(v: Vec3, factor: number, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const v$ = m.take(12);
      writeVec3(v$, v, "v");
      const result = m.take(12);
      m.wasm.ty_vec3_scale(result, v$, m.real(factor, "factor"));
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** The dot product. */
  dot(a: Vec3, b: Vec3): number {
    const mark = m.mark();
    try {
      const a$ = m.take(12);
      writeVec3(a$, a, "a");
      const b$ = m.take(12);
      writeVec3(b$, b, "b");
      const result = m.wasm.ty_vec3_dot(a$, b$);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** The right-handed cross product. */
  cross(a: Vec3, b: Vec3, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const a$ = m.take(12);
      writeVec3(a$, a, "a");
      const b$ = m.take(12);
      writeVec3(b$, b, "b");
      const result = m.take(12);
      m.wasm.ty_vec3_cross(result, a$, b$);
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** The length of v. */
  length(v: Vec3): number {
    const mark = m.mark();
    try {
      const v$ = m.take(12);
      writeVec3(v$, v, "v");
      const result = m.wasm.ty_vec3_length(v$);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** The distance between two points. */
  distance(a: Vec3, b: Vec3): number {
    const mark = m.mark();
    try {
      const a$ = m.take(12);
      writeVec3(a$, a, "a");
      const b$ = m.take(12);
      writeVec3(b$, b, "b");
      const result = m.wasm.ty_vec3_distance(a$, b$);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** v at length 1, or zero if v is zero. */
  normalize(v: Vec3, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const v$ = m.take(12);
      writeVec3(v$, v, "v");
      const result = m.take(12);
      m.wasm.ty_vec3_normalize(result, v$);
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** lerp on each part. */
  lerp(from: Vec3, to: Vec3, t: number, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const from$ = m.take(12);
      writeVec3(from$, from, "from");
      const to$ = m.take(12);
      writeVec3(to$, to, "to");
      const result = m.take(12);
      m.wasm.ty_vec3_lerp(result, from$, to$, m.real(t, "t"));
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** The point `height` metres above a point on the ground, such as a unit's position. */
  fromGround(ground: Vec2, height: number, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const ground$ = m.take(8);
      writeVec2(ground$, ground, "ground");
      const result = m.take(12);
      m.wasm.ty_vec3_from_ground(result, ground$, m.real(height, "height"));
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** The X and Z of v, as a point or direction on the ground. */
  toGround(v: Vec3, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const v$ = m.take(12);
      writeVec3(v$, v, "v");
      const result = m.take(8);
      m.wasm.ty_vec3_to_ground(result, v$);
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  },
};

/** One stretch of motion. Make it with tween or shake. */
export interface Motion {
  /** A tween's ends. A shake's reach goes from one to the other. */
  from: Vec3;
  /** A tween's ends. A shake's reach goes from one to the other. */
  to: Vec3;
  /** Seconds, 0 or more. */
  duration: number;
  /** How it gets from `from` to `to`. */
  easing: Easing;
  /** A shake's swings a second, there and back. 0 for a tween. */
  frequency: number;
  /** Runs after the first, or FOREVER. Time left over from one goes to the next. */
  repeats: number;
  /** Every second run goes backward. */
  yoyo: boolean;
}

function readMotion(at: number, into = {} as Motion): Motion {
  into.from = readVec3(at, into.from);
  into.to = readVec3(at + 12, into.to);
  into.duration = m.getF32(at + 24);
  into.easing = m.getI32(at + 28);
  into.frequency = m.getF32(at + 32);
  into.repeats = m.getI32(at + 36);
  into.yoyo = m.getBool(at + 40);
  return into;
}

const keysOfMotion = ["from", "to", "duration", "easing", "frequency", "repeats", "yoyo"];
function writeMotion(at: number, from: Init<Motion>, name: string) {
  m.checkKeys(from, keysOfMotion, name);
  if (from.from !== undefined) writeVec3(at, from.from, "from");
  if (from.to !== undefined) writeVec3(at + 12, from.to, "to");
  if (from.duration !== undefined) m.setF32(at + 24, from.duration, "duration");
  if (from.easing !== undefined) m.setI32(at + 28, from.easing, "easing");
  if (from.frequency !== undefined) m.setF32(at + 32, from.frequency, "frequency");
  if (from.repeats !== undefined) m.setI32(at + 36, from.repeats, "repeats");
  if (from.yoyo !== undefined) m.setBool(at + 40, from.yoyo, "yoyo");
}

/** A moment in a clip that is reported as it passes, such as a hit frame or a footstep. */
export interface Marker {
  /** Seconds from the clip's start, 0 to its length. */
  time: number;
  /** Yours. */
  id: number;
}

function readMarker(at: number, into = {} as Marker): Marker {
  into.time = m.getF32(at);
  into.id = m.getI32(at + 4);
  return into;
}

const keysOfMarker = ["time", "id"];
function writeMarker(at: number, from: Init<Marker>, name: string) {
  m.checkKeys(from, keysOfMarker, name);
  if (from.time !== undefined) m.setF32(at, from.time, "time");
  if (from.id !== undefined) m.setI32(at + 4, from.id, "id");
}

/** One clip's share of a pose. */
export interface ClipSample {
  clip: number;
  /** Seconds into the clip, 0 to its length. */
  time: number;
  /** 0 to 1. */
  weight: number;
}

function readClipSample(at: number, into = {} as ClipSample): ClipSample {
  into.clip = m.getI32(at);
  into.time = m.getF32(at + 4);
  into.weight = m.getF32(at + 8);
  return into;
}

const keysOfClipSample = ["clip", "time", "weight"];
function writeClipSample(at: number, from: Init<ClipSample>, name: string) {
  m.checkKeys(from, keysOfClipSample, name);
  if (from.clip !== undefined) m.setI32(at, from.clip, "clip");
  if (from.time !== undefined) m.setF32(at + 4, from.time, "time");
  if (from.weight !== undefined) m.setF32(at + 8, from.weight, "weight");
}

/**
 * What a layer shows, newest clip first. The weights add up to 1, or to less while the
 * layer fades in from nothing or out to it: the rest belongs to the pose beneath.
 */
export interface Blend {
  samples: ClipSample[];
}

function readBlend(at: number, into = {} as Blend): Blend {
  into.samples = m.readItems(at, m.getI32(at + 48), 12, readClipSample, into.samples);
  return into;
}

const keysOfBlend = ["samples"];
function writeBlend(at: number, from: Init<Blend>, name: string) {
  m.checkKeys(from, keysOfBlend, name);
  if (from.samples !== undefined) m.setI32(at + 48, m.fillArray(at, m.putItems(from.samples, 12, writeClipSample, "samples"), from.samples.length, 4, 12, "samples"), "samples");
}

/** A marker that has passed. */
export interface MarkerEvent {
  layer: number;
  clip: number;
  /** The marker's. */
  id: number;
}

function readMarkerEvent(at: number, into = {} as MarkerEvent): MarkerEvent {
  into.layer = m.getI32(at);
  into.clip = m.getI32(at + 4);
  into.id = m.getI32(at + 8);
  return into;
}

const keysOfMarkerEvent = ["layer", "clip", "id"];
function writeMarkerEvent(at: number, from: Init<MarkerEvent>, name: string) {
  m.checkKeys(from, keysOfMarkerEvent, name);
  if (from.layer !== undefined) m.setI32(at, from.layer, "layer");
  if (from.clip !== undefined) m.setI32(at + 4, from.clip, "clip");
  if (from.id !== undefined) m.setI32(at + 8, from.id, "id");
}

/** Plain data. Change the first three fields at any time. */
export interface Clock {
  /** 1 to 10,000. Default 60. */
  stepsPerSecond: number;
  /** Game seconds per real second, 0 (paused) to 1,000. Default 1. */
  speed: number;
  /**
   * The most real seconds that one frame counts for, 0 to 60. The rest of a stall is
   * dropped, so that the game does not race to catch up. Default 0.25.
   */
  longestFrame: number;
  /** Billionths of the next step that have passed. */
  progress: bigint;
}

function readClock(at: number, into = {} as Clock): Clock {
  into.stepsPerSecond = m.getI32(at);
  into.speed = m.getF32(at + 4);
  into.longestFrame = m.getF32(at + 8);
  into.progress = m.getI64(at + 16);
  return into;
}

const keysOfClock = ["stepsPerSecond", "speed", "longestFrame", "progress"];
function writeClock(at: number, from: Init<Clock>, name: string, isNew = true) {
  m.checkKeys(from, keysOfClock, name);
  if (isNew) m.wasm.ty_clock_default(at);
  if (from.stepsPerSecond !== undefined) m.setI32(at, from.stepsPerSecond, "stepsPerSecond");
  if (from.speed !== undefined) m.setF32(at + 4, from.speed, "speed");
  if (from.longestFrame !== undefined) m.setF32(at + 8, from.longestFrame, "longestFrame");
  if (from.progress !== undefined) m.setI64(at + 16, from.progress, "progress");
}

export const Clock = {
  /** A clock at the start of a step, with the defaults. */
  default(into?: Clock): Clock {
    const mark = m.mark();
    try {
      const result = m.take(24);
      m.wasm.ty_clock_default(result);
      return readClock(result, into);
    } finally {
      m.release(mark);
    }
  },

  /**
   * Adds a frame of `seconds` of real time, to the nearest nanosecond, and returns how many
   * steps to run now. Never fails: a negative time or NaN counts as none, and a field
   * outside its range counts as the nearest end of it.
   */
  advance(clock: Init<Clock>, seconds: number): number {
    const mark = m.mark();
    try {
      const clock$ = m.take(24);
      writeClock(clock$, clock, "clock");
      const result = m.wasm.ty_clock_advance(clock$, m.real(seconds, "seconds"));
      readClock(clock$, clock as Clock);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /**
   * How far the present is past the last step, in [0, 1). Draw this fraction of the way from
   * the state before that step to the state after it.
   */
  fraction(clock: Init<Clock>): number {
    const mark = m.mark();
    try {
      const clock$ = m.take(24);
      writeClock(clock$, clock, "clock");
      const result = m.wasm.ty_clock_fraction(clock$);
      return result;
    } finally {
      m.release(mark);
    }
  },
};

/**
 * All the ground within `radius` of the line from `from` to `to`: a wall with round ends,
 * or a circle where the two points are the same.
 */
export interface Obstacle {
  from: Vec2;
  to: Vec2;
  /** In metres, from 0 to WORLD_LIMIT. */
  radius: number;
}

function readObstacle(at: number, into = {} as Obstacle): Obstacle {
  into.from = readVec2(at, into.from);
  into.to = readVec2(at + 8, into.to);
  into.radius = m.getF32(at + 16);
  return into;
}

const keysOfObstacle = ["from", "to", "radius"];
function writeObstacle(at: number, from: Init<Obstacle>, name: string) {
  m.checkKeys(from, keysOfObstacle, name);
  if (from.from !== undefined) writeVec2(at, from.from, "from");
  if (from.to !== undefined) writeVec2(at + 8, from.to, "to");
  else if (from.from !== undefined) writeVec2(at + 8, from.from, "from");
  if (from.radius !== undefined) m.setF32(at + 16, from.radius, "radius");
}

/** A rectangle of cells. Arrays for it run row by row. */
export interface CellBox {
  /** Its first cell. */
  column: number;
  /** Its first cell. */
  row: number;
  columns: number;
  rows: number;
}

function readCellBox(at: number, into = {} as CellBox): CellBox {
  into.column = m.getI32(at);
  into.row = m.getI32(at + 4);
  into.columns = m.getI32(at + 8);
  into.rows = m.getI32(at + 12);
  return into;
}

const keysOfCellBox = ["column", "row", "columns", "rows"];
function writeCellBox(at: number, from: Init<CellBox>, name: string) {
  m.checkKeys(from, keysOfCellBox, name);
  if (from.column !== undefined) m.setI32(at, from.column, "column");
  if (from.row !== undefined) m.setI32(at + 4, from.row, "row");
  m.setI32(at + 8, from.columns as number, "columns");
  m.setI32(at + 12, from.rows as number, "rows");
}

export interface UnitDef {
  /** Also its slot, until it is given another. */
  position: Vec2;
  /** A direction, of any length but zero. */
  facing: Vec2;
  /** In metres, from UNIT_MIN_RADIUS to UNIT_MAX_RADIUS. */
  radius: number;
  /** Top speed in metres a second, above 0 and up to UNIT_MAX_SPEED. */
  speed: number;
  /** Units of different teams are enemies. */
  team: number;
  /** In kilograms, for pushing and being pushed. Zero means UNIT_DEFAULT_MASS. */
  mass: number;
  /** How fast it speeds up, turns and brakes, in metres a second squared. Zero for no limit. */
  acceleration: number;
  /** Yours, to be read back. */
  tag: number;
}

function readUnitDef(at: number, into = {} as UnitDef): UnitDef {
  into.position = readVec2(at, into.position);
  into.facing = readVec2(at + 8, into.facing);
  into.radius = m.getF32(at + 16);
  into.speed = m.getF32(at + 20);
  into.team = m.getI32(at + 24);
  into.mass = m.getF32(at + 28);
  into.acceleration = m.getF32(at + 32);
  into.tag = m.getI32(at + 36);
  return into;
}

const keysOfUnitDef = ["position", "facing", "radius", "speed", "team", "mass", "acceleration", "tag"];
function writeUnitDef(at: number, from: Init<UnitDef>, name: string, isNew = true) {
  m.checkKeys(from, keysOfUnitDef, name);
  if (isNew) m.wasm.ty_unit_default(at);
  if (from.position !== undefined) writeVec2(at, from.position, "position");
  if (from.facing !== undefined) writeVec2(at + 8, from.facing, "facing");
  if (from.radius !== undefined) m.setF32(at + 16, from.radius, "radius");
  if (from.speed !== undefined) m.setF32(at + 20, from.speed, "speed");
  if (from.team !== undefined) m.setI32(at + 24, from.team, "team");
  if (from.mass !== undefined) m.setF32(at + 28, from.mass, "mass");
  if (from.acceleration !== undefined) m.setF32(at + 32, from.acceleration, "acceleration");
  if (from.tag !== undefined) m.setI32(at + 36, from.tag, "tag");
}

export const UnitDef = {
  /** At the origin, facing -Z, with radius 0.3, speed 3 and mass 80, on team 0. */
  default(into?: UnitDef): UnitDef {
    const mark = m.mark();
    try {
      const result = m.take(40);
      m.wasm.ty_unit_default(result);
      return readUnitDef(result, into);
    } finally {
      m.release(mark);
    }
  },
};

/** A copy of one unit as it is now. */
export interface Unit {
  position: Vec2;
  /** Metres a second. */
  velocity: Vec2;
  /** Of length 1. */
  facing: Vec2;
  slot: Vec2;
  radius: number;
  speed: number;
  state: UnitState;
  team: number;
  mass: number;
  acceleration: number;
  tag: number;
  /** See Crowd.hold. */
  holding: boolean;
}

function readUnit(at: number, into = {} as Unit): Unit {
  into.position = readVec2(at, into.position);
  into.velocity = readVec2(at + 8, into.velocity);
  into.facing = readVec2(at + 16, into.facing);
  into.slot = readVec2(at + 24, into.slot);
  into.radius = m.getF32(at + 32);
  into.speed = m.getF32(at + 36);
  into.state = m.getI32(at + 40);
  into.team = m.getI32(at + 44);
  into.mass = m.getF32(at + 48);
  into.acceleration = m.getF32(at + 52);
  into.tag = m.getI32(at + 56);
  into.holding = m.getBool(at + 60);
  return into;
}

const keysOfUnit = ["position", "velocity", "facing", "slot", "radius", "speed", "state", "team", "mass", "acceleration", "tag", "holding"];
function writeUnit(at: number, from: Init<Unit>, name: string) {
  m.checkKeys(from, keysOfUnit, name);
  if (from.position !== undefined) writeVec2(at, from.position, "position");
  if (from.velocity !== undefined) writeVec2(at + 8, from.velocity, "velocity");
  if (from.facing !== undefined) writeVec2(at + 16, from.facing, "facing");
  if (from.slot !== undefined) writeVec2(at + 24, from.slot, "slot");
  if (from.radius !== undefined) m.setF32(at + 32, from.radius, "radius");
  if (from.speed !== undefined) m.setF32(at + 36, from.speed, "speed");
  if (from.state !== undefined) m.setI32(at + 40, from.state, "state");
  if (from.team !== undefined) m.setI32(at + 44, from.team, "team");
  if (from.mass !== undefined) m.setF32(at + 48, from.mass, "mass");
  if (from.acceleration !== undefined) m.setF32(at + 52, from.acceleration, "acceleration");
  if (from.tag !== undefined) m.setI32(at + 56, from.tag, "tag");
  if (from.holding !== undefined) m.setBool(at + 60, from.holding, "holding");
}

export interface UnitEvent {
  kind: UnitEventKind;
  unit: Handle;
  /**
   * In a contact, the nearest enemy. It is zero if a long step has parted them again
   * already.
   */
  enemy: Handle;
}

function readUnitEvent(at: number, into = {} as UnitEvent): UnitEvent {
  into.kind = m.getI32(at);
  into.unit = readHandle(at + 4, into.unit);
  into.enemy = readHandle(at + 12, into.enemy);
  return into;
}

const keysOfUnitEvent = ["kind", "unit", "enemy"];
function writeUnitEvent(at: number, from: Init<UnitEvent>, name: string) {
  m.checkKeys(from, keysOfUnitEvent, name);
  if (from.kind !== undefined) m.setI32(at, from.kind, "kind");
  if (from.unit !== undefined) writeHandle(at + 4, from.unit, "unit");
  if (from.enemy !== undefined) writeHandle(at + 12, from.enemy, "enemy");
}

/** Head counts. The crowd is at rest when `moving` is zero. */
export interface CrowdCensus {
  units: number;
  /** Within ARRIVAL_DISTANCE of their slots, at rest or not. */
  arrived: number;
  /** In UnitState.Moving. */
  moving: number;
  /** In UnitState.Crowded. */
  crowded: number;
  /** In UnitState.Unreachable. */
  unreachable: number;
}

function readCrowdCensus(at: number, into = {} as CrowdCensus): CrowdCensus {
  into.units = m.getI32(at);
  into.arrived = m.getI32(at + 4);
  into.moving = m.getI32(at + 8);
  into.crowded = m.getI32(at + 12);
  into.unreachable = m.getI32(at + 16);
  return into;
}

const keysOfCrowdCensus = ["units", "arrived", "moving", "crowded", "unreachable"];
function writeCrowdCensus(at: number, from: Init<CrowdCensus>, name: string) {
  m.checkKeys(from, keysOfCrowdCensus, name);
  if (from.units !== undefined) m.setI32(at, from.units, "units");
  if (from.arrived !== undefined) m.setI32(at + 4, from.arrived, "arrived");
  if (from.moving !== undefined) m.setI32(at + 8, from.moving, "moving");
  if (from.crowded !== undefined) m.setI32(at + 12, from.crowded, "crowded");
  if (from.unreachable !== undefined) m.setI32(at + 16, from.unreachable, "unreachable");
}

/** Where a company stands and which way it faces. */
export interface Frame {
  position: Vec2;
  /** A direction: any length but zero when given, length 1 when read. */
  facing: Vec2;
}

function readFrame(at: number, into = {} as Frame): Frame {
  into.position = readVec2(at, into.position);
  into.facing = readVec2(at + 8, into.facing);
  return into;
}

const keysOfFrame = ["position", "facing"];
function writeFrame(at: number, from: Init<Frame>, name: string) {
  m.checkKeys(from, keysOfFrame, name);
  if (from.position !== undefined) writeVec2(at, from.position, "position");
  if (from.facing !== undefined) writeVec2(at + 8, from.facing, "facing");
}

export interface Member {
  unit: Handle;
  /** Its index among the slots. NO_SLOT if it is spare or not yet matched. */
  slot: number;
  role: number;
}

function readMember(at: number, into = {} as Member): Member {
  into.unit = readHandle(at, into.unit);
  into.slot = m.getI32(at + 8);
  into.role = m.getI32(at + 12);
  return into;
}

const keysOfMember = ["unit", "slot", "role"];
function writeMember(at: number, from: Init<Member>, name: string) {
  m.checkKeys(from, keysOfMember, name);
  if (from.unit !== undefined) writeHandle(at, from.unit, "unit");
  if (from.slot !== undefined) m.setI32(at + 8, from.slot, "slot");
  if (from.role !== undefined) m.setI32(at + 12, from.role, "role");
}

/** How a company stands. */
export interface CompanyReport {
  /** Where the frame is now. In column, that is the column's middle. */
  frame: Frame;
  /** Where it is going: the order in hand, or as near as it can come. */
  order: Frame;
  /** It has an order in hand, or its files are open for another company. */
  marching: boolean;
  /** Who goes where is still being worked out. */
  matching: boolean;
  /** The share of that work done; 1 when not matching. */
  progress: number;
  /** Of the members. Those with no slot have not arrived. */
  census: CrowdCensus;
  /** Those not yet fulfilled. */
  orders: number;
  /** Of the column that it marches in; 0 while it keeps its shape. */
  files: number;
  /** Slots moved off walls, where it stands or is next to form up. */
  displaced: number;
  /** Another company has the way. */
  waiting: boolean;
  /** The order cannot be reached. It tries again when the walls change. */
  cutOff: boolean;
  /** Enemies bar its way. It keeps the order, and presses on them. */
  blocked: boolean;
}

function readCompanyReport(at: number, into = {} as CompanyReport): CompanyReport {
  into.frame = readFrame(at, into.frame);
  into.order = readFrame(at + 16, into.order);
  into.marching = m.getBool(at + 32);
  into.matching = m.getBool(at + 33);
  into.progress = m.getF32(at + 36);
  into.census = readCrowdCensus(at + 40, into.census);
  into.orders = m.getI32(at + 60);
  into.files = m.getI32(at + 64);
  into.displaced = m.getI32(at + 68);
  into.waiting = m.getBool(at + 72);
  into.cutOff = m.getBool(at + 73);
  into.blocked = m.getBool(at + 74);
  return into;
}

const keysOfCompanyReport = ["frame", "order", "marching", "matching", "progress", "census", "orders", "files", "displaced", "waiting", "cutOff", "blocked"];
function writeCompanyReport(at: number, from: Init<CompanyReport>, name: string) {
  m.checkKeys(from, keysOfCompanyReport, name);
  if (from.frame !== undefined) writeFrame(at, from.frame, "frame");
  if (from.order !== undefined) writeFrame(at + 16, from.order, "order");
  if (from.marching !== undefined) m.setBool(at + 32, from.marching, "marching");
  if (from.matching !== undefined) m.setBool(at + 33, from.matching, "matching");
  if (from.progress !== undefined) m.setF32(at + 36, from.progress, "progress");
  if (from.census !== undefined) writeCrowdCensus(at + 40, from.census, "census");
  if (from.orders !== undefined) m.setI32(at + 60, from.orders, "orders");
  if (from.files !== undefined) m.setI32(at + 64, from.files, "files");
  if (from.displaced !== undefined) m.setI32(at + 68, from.displaced, "displaced");
  if (from.waiting !== undefined) m.setBool(at + 72, from.waiting, "waiting");
  if (from.cutOff !== undefined) m.setBool(at + 73, from.cutOff, "cutOff");
  if (from.blocked !== undefined) m.setBool(at + 74, from.blocked, "blocked");
}

/** Columns and rows, listed column by column. */
export interface BoxShape {
  width: number;
  depth: number;
  /** Keeps only the outermost rows and columns. */
  hollow: boolean;
  /** Moves every second row along X. */
  nthOffset: number;
}

function readBoxShape(at: number, into = {} as BoxShape): BoxShape {
  into.width = m.getI32(at);
  into.depth = m.getI32(at + 4);
  into.hollow = m.getBool(at + 8);
  into.nthOffset = m.getF32(at + 12);
  return into;
}

const keysOfBoxShape = ["width", "depth", "hollow", "nthOffset"];
function writeBoxShape(at: number, from: Init<BoxShape>, name: string) {
  m.checkKeys(from, keysOfBoxShape, name);
  if (from.width !== undefined) m.setI32(at, from.width, "width");
  if (from.depth !== undefined) m.setI32(at + 4, from.depth, "depth");
  if (from.hollow !== undefined) m.setBool(at + 8, from.hollow, "hollow");
  if (from.nthOffset !== undefined) m.setF32(at + 12, from.nthOffset, "nthOffset");
}

/**
 * Rings and spirals, listed from the first ring out. Where `rings` does not divide
 * `amount`, the outermost rings take one more each.
 */
export interface RadialShape {
  amount: number;
  /** Of the first ring. */
  radius: number;
  /** Added for each unit along a ring. */
  radiusGrowth: number;
  /** Turns that each ring makes. */
  rotations: number;
  rings: number;
  /** Added to the radius for each ring. */
  ringOffset: number;
  /** Turns every second ring, in radians. */
  nthOffset: number;
}

function readRadialShape(at: number, into = {} as RadialShape): RadialShape {
  into.amount = m.getI32(at);
  into.radius = m.getF32(at + 4);
  into.radiusGrowth = m.getF32(at + 8);
  into.rotations = m.getF32(at + 12);
  into.rings = m.getI32(at + 16);
  into.ringOffset = m.getF32(at + 20);
  into.nthOffset = m.getF32(at + 24);
  return into;
}

const keysOfRadialShape = ["amount", "radius", "radiusGrowth", "rotations", "rings", "ringOffset", "nthOffset"];
function writeRadialShape(at: number, from: Init<RadialShape>, name: string) {
  m.checkKeys(from, keysOfRadialShape, name);
  if (from.amount !== undefined) m.setI32(at, from.amount, "amount");
  if (from.radius !== undefined) m.setF32(at + 4, from.radius, "radius");
  if (from.radiusGrowth !== undefined) m.setF32(at + 8, from.radiusGrowth, "radiusGrowth");
  if (from.rotations !== undefined) m.setF32(at + 12, from.rotations, "rotations");
  if (from.rings !== undefined) m.setI32(at + 16, from.rings, "rings");
  if (from.ringOffset !== undefined) m.setF32(at + 20, from.ringOffset, "ringOffset");
  if (from.nthOffset !== undefined) m.setF32(at + 24, from.nthOffset, "nthOffset");
}

/** A triangle whose row z holds 2z + 1, listed from the tip. */
export interface WedgeShape {
  depth: number;
  /** Keeps only the two flanks and the last row. */
  hollow: boolean;
}

function readWedgeShape(at: number, into = {} as WedgeShape): WedgeShape {
  into.depth = m.getI32(at);
  into.hollow = m.getBool(at + 4);
  return into;
}

const keysOfWedgeShape = ["depth", "hollow"];
function writeWedgeShape(at: number, from: Init<WedgeShape>, name: string) {
  m.checkKeys(from, keysOfWedgeShape, name);
  if (from.depth !== undefined) m.setI32(at, from.depth, "depth");
  if (from.hollow !== undefined) m.setBool(at + 4, from.hollow, "hollow");
}

/** Exactly `amount` abreast, in centred ranks. The rear ranks take any left over, one each. */
export interface LineShape {
  amount: number;
  ranks: number;
  /** Metres back for each metre to the right, for an echelon. */
  slant: number;
}

function readLineShape(at: number, into = {} as LineShape): LineShape {
  into.amount = m.getI32(at);
  into.ranks = m.getI32(at + 4);
  into.slant = m.getF32(at + 8);
  return into;
}

const keysOfLineShape = ["amount", "ranks", "slant"];
function writeLineShape(at: number, from: Init<LineShape>, name: string) {
  m.checkKeys(from, keysOfLineShape, name);
  if (from.amount !== undefined) m.setI32(at, from.amount, "amount");
  if (from.ranks !== undefined) m.setI32(at + 4, from.ranks, "ranks");
  if (from.slant !== undefined) m.setF32(at + 8, from.slant, "slant");
}

/**
 * Part of a circle about the origin, bulging forward. Further ranks stand outside the
 * first.
 */
export interface ArcShape {
  amount: number;
  ranks: number;
  /** Of the first rank. */
  radius: number;
  /** How much of the circle, in radians. */
  angle: number;
}

function readArcShape(at: number, into = {} as ArcShape): ArcShape {
  into.amount = m.getI32(at);
  into.ranks = m.getI32(at + 4);
  into.radius = m.getF32(at + 8);
  into.angle = m.getF32(at + 12);
  return into;
}

const keysOfArcShape = ["amount", "ranks", "radius", "angle"];
function writeArcShape(at: number, from: Init<ArcShape>, name: string) {
  m.checkKeys(from, keysOfArcShape, name);
  if (from.amount !== undefined) m.setI32(at, from.amount, "amount");
  if (from.ranks !== undefined) m.setI32(at + 4, from.ranks, "ranks");
  if (from.radius !== undefined) m.setF32(at + 8, from.radius, "radius");
  if (from.angle !== undefined) m.setF32(at + 12, from.angle, "angle");
}

/** An evenly filled circle, packed like a sunflower's seeds. */
export interface DiscShape {
  amount: number;
  /** The radius of an empty middle. */
  hole: number;
}

function readDiscShape(at: number, into = {} as DiscShape): DiscShape {
  into.amount = m.getI32(at);
  into.hole = m.getF32(at + 4);
  return into;
}

const keysOfDiscShape = ["amount", "hole"];
function writeDiscShape(at: number, from: Init<DiscShape>, name: string) {
  m.checkKeys(from, keysOfDiscShape, name);
  if (from.amount !== undefined) m.setI32(at, from.amount, "amount");
  if (from.hole !== undefined) m.setF32(at + 4, from.hole, "hole");
}

/** Straight lines through points, in metres. It is a loop if it ends where it began. */
export interface Polyline {
  points: Vec2[];
}

function readPolyline(at: number, into = {} as Polyline): Polyline {
  into.points = m.readItems(at + 4, m.getI32(at), 8, readVec2, into.points);
  return into;
}

const keysOfPolyline = ["points"];
function writePolyline(at: number, from: Init<Polyline>, name: string) {
  m.checkKeys(from, keysOfPolyline, name);
  if (from.points !== undefined) m.setI32(at, m.fillArray(at + 4, m.putItems(from.points, 8, writeVec2, "points"), from.points.length, 256, 8, "points"), "points");
}

/** Even steps along a path, from end to end, in ranks that run side by side. */
export interface PathShape {
  amount: number;
  ranks: number;
  /** Multiplies the path's points. */
  scale: number;
  path: Polyline;
}

function readPathShape(at: number, into = {} as PathShape): PathShape {
  into.amount = m.getI32(at);
  into.ranks = m.getI32(at + 4);
  into.scale = m.getF32(at + 8);
  into.path = readPolyline(at + 12, into.path);
  return into;
}

const keysOfPathShape = ["amount", "ranks", "scale", "path"];
function writePathShape(at: number, from: Init<PathShape>, name: string) {
  m.checkKeys(from, keysOfPathShape, name);
  if (from.amount !== undefined) m.setI32(at, from.amount, "amount");
  if (from.ranks !== undefined) m.setI32(at + 4, from.ranks, "ranks");
  if (from.scale !== undefined) m.setF32(at + 8, from.scale, "scale");
  if (from.path !== undefined) writePolyline(at + 12, from.path, "path");
}

/** One bit a cell: cell (x, z) is bit x % 8 of `rows[z][x / 8]`. At least one must be set. */
export interface Mask {
  rows: Uint8Array;
}

function readMask(at: number, into = {} as Mask): Mask {
  into.rows = m.copyNumbers(Uint8Array, at, 8192);
  return into;
}

const keysOfMask = ["rows"];
function writeMask(at: number, from: Init<Mask>, name: string) {
  m.checkKeys(from, keysOfMask, name);
  if (from.rows !== undefined) m.fillArray(at, m.putNumbers(Uint8Array, from.rows, "rows"), from.rows.length, 8192, 1, "rows");
}

/** A square grid that fills a mask's set cells, centred, and as large as `amount` makes it. */
export interface MaskShape {
  amount: number;
  mask: Mask;
}

function readMaskShape(at: number, into = {} as MaskShape): MaskShape {
  into.amount = m.getI32(at);
  into.mask = readMask(at + 4, into.mask);
  return into;
}

const keysOfMaskShape = ["amount", "mask"];
function writeMaskShape(at: number, from: Init<MaskShape>, name: string) {
  m.checkKeys(from, keysOfMaskShape, name);
  if (from.amount !== undefined) m.setI32(at, from.amount, "amount");
  if (from.mask !== undefined) writeMask(at + 4, from.mask, "mask");
}

/** Each shape keeps its own values, and only those of `shape` are used. */
export interface Formation {
  shape: Shape;
  box: BoxShape;
  radial: RadialShape;
  wedge: WedgeShape;
  line: LineShape;
  arc: ArcShape;
  disc: DiscShape;
  path: PathShape;
  mask: MaskShape;
  /** Jitter is even within half of this either way, on each axis. */
  noise: number;
  spread: number;
  offsetX: number;
  offsetZ: number;
  /** Jitter depends on this and a slot's index only. */
  seed: bigint;
}

function readFormation(at: number, into = {} as Formation): Formation {
  into.shape = m.getI32(at);
  into.box = readBoxShape(at + 4, into.box);
  into.radial = readRadialShape(at + 20, into.radial);
  into.wedge = readWedgeShape(at + 48, into.wedge);
  into.line = readLineShape(at + 56, into.line);
  into.arc = readArcShape(at + 68, into.arc);
  into.disc = readDiscShape(at + 84, into.disc);
  into.path = readPathShape(at + 92, into.path);
  into.mask = readMaskShape(at + 2156, into.mask);
  into.noise = m.getF32(at + 10352);
  into.spread = m.getF32(at + 10356);
  into.offsetX = m.getF32(at + 10360);
  into.offsetZ = m.getF32(at + 10364);
  into.seed = m.getU64(at + 10368);
  return into;
}

const keysOfFormation = ["shape", "box", "radial", "wedge", "line", "arc", "disc", "path", "mask", "noise", "spread", "offsetX", "offsetZ", "seed"];
function writeFormation(at: number, from: Init<Formation>, name: string, isNew = true) {
  m.checkKeys(from, keysOfFormation, name);
  if (isNew) m.wasm.ty_formation_default(at);
  if (from.shape !== undefined) m.setI32(at, from.shape, "shape");
  if (from.box !== undefined) writeBoxShape(at + 4, from.box, "box");
  if (from.radial !== undefined) writeRadialShape(at + 20, from.radial, "radial");
  if (from.wedge !== undefined) writeWedgeShape(at + 48, from.wedge, "wedge");
  if (from.line !== undefined) writeLineShape(at + 56, from.line, "line");
  if (from.arc !== undefined) writeArcShape(at + 68, from.arc, "arc");
  if (from.disc !== undefined) writeDiscShape(at + 84, from.disc, "disc");
  if (from.path !== undefined) writePathShape(at + 92, from.path, "path");
  if (from.mask !== undefined) writeMaskShape(at + 2156, from.mask, "mask");
  if (from.noise !== undefined) m.setF32(at + 10352, from.noise, "noise");
  if (from.spread !== undefined) m.setF32(at + 10356, from.spread, "spread");
  if (from.offsetX !== undefined) m.setF32(at + 10360, from.offsetX, "offsetX");
  if (from.offsetZ !== undefined) m.setF32(at + 10364, from.offsetZ, "offsetZ");
  if (from.seed !== undefined) m.setU64(at + 10368, from.seed, "seed");
  if (from.shape === undefined) m.setI32(at, m.choose(from, ["box", "radial", "wedge", "line", "arc", "disc", "path", "mask"], "shape"), "shape");
}

export const Formation = {
  /** A box of 5 by 5, with seed 1. The path is a star and the mask a cross. */
  default(into?: Formation): Formation {
    const mark = m.mark();
    try {
      const result = m.take(10376);
      m.wasm.ty_formation_default(result);
      return readFormation(result, into);
    } finally {
      m.release(mark);
    }
  },

  /**
   * Checks a formation and gives its number of slots. Fails with ErrorCode.Argument if a
   * value is outside its parameter's range, there would be over FORMATION_LIMIT slots, or
   * one would lie past WORLD_LIMIT.
   */
  count(formation: Init<Formation>): number {
    const mark = m.mark();
    try {
      const formation$ = m.take(10376);
      writeFormation(formation$, formation, "formation");
      const count$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_formation_count(result, formation$, count$);
      m.check(result);
      return m.getI32(count$);
    } finally {
      m.release(mark);
    }
  },

  /**
   * Writes all the slots, in metres. Fails as Formation.count does, or with ErrorCode.Full
   * if there are more than `capacity`.
   */
  slots(formation: Init<Formation>, into?: Vec2[]): Vec2[] {
    const mark = m.mark();
    try {
      const formation$ = m.take(10376);
      writeFormation(formation$, formation, "formation");
      const room = Formation.count(formation);
      const slots$ = m.take(room * 8);
      const result = m.take(8);
      m.wasm.ty_formation_slots(result, formation$, room, slots$);
      m.check(result);
      return m.readItems(slots$, room, 8, readVec2, into);
    } finally {
      m.release(mark);
    }
  },

  /**
   * Writes each slot's rank and file, in the order of Formation.slots, and fails as that
   * does.
   */
  ranks(formation: Init<Formation>, into?: SlotRank[]): SlotRank[] {
    const mark = m.mark();
    try {
      const formation$ = m.take(10376);
      writeFormation(formation$, formation, "formation");
      const room = Formation.count(formation);
      const ranks$ = m.take(room * 12);
      const result = m.take(8);
      m.wasm.ty_formation_ranks(result, formation$, room, ranks$);
      m.check(result);
      return m.readItems(ranks$, room, 12, readSlotRank, into);
    } finally {
      m.release(mark);
    }
  },

  /**
   * A copy, with the shape's values changed to give as near to `count` slots as it can, with
   * its points about a metre apart. A shape that has that count already is left alone. If
   * the result would leave the world, the shared values go back to their defaults. Fails
   * with ErrorCode.Argument unless `count` is from 1 to FORMATION_LIMIT and the formation's
   * values are in range.
   */
  fit(formation: Init<Formation>, count: number): Formation {
    const mark = m.mark();
    try {
      const formation$ = m.take(10376);
      writeFormation(formation$, formation, "formation");
      const result = m.take(8);
      m.wasm.ty_formation_fit(result, formation$, m.whole(count, "count"));
      m.check(result);
      return readFormation(formation$);
    } finally {
      m.release(mark);
    }
  },
};

/** Where a slot stands in its shape. The flanks are the files 0 and `files` - 1. */
export interface SlotRank {
  /** From 0 at the front, or at the outside of a radial, arc or disc. */
  rank: number;
  /** From 0 at the rank's left end, or at the start of a ring or path. */
  file: number;
  /** How many slots the rank has. */
  files: number;
}

function readSlotRank(at: number, into = {} as SlotRank): SlotRank {
  into.rank = m.getI32(at);
  into.file = m.getI32(at + 4);
  into.files = m.getI32(at + 8);
  return into;
}

const keysOfSlotRank = ["rank", "file", "files"];
function writeSlotRank(at: number, from: Init<SlotRank>, name: string) {
  m.checkKeys(from, keysOfSlotRank, name);
  if (from.rank !== undefined) m.setI32(at, from.rank, "rank");
  if (from.file !== undefined) m.setI32(at + 4, from.file, "file");
  if (from.files !== undefined) m.setI32(at + 8, from.files, "files");
}

/** Which units count. All zero takes everyone. */
export interface UnitFilter {
  side: UnitSide;
  team: number;
  /** One unit to leave out, such as the one who asks. */
  except: Handle;
}

function readUnitFilter(at: number, into = {} as UnitFilter): UnitFilter {
  into.side = m.getI32(at);
  into.team = m.getI32(at + 4);
  into.except = readHandle(at + 8, into.except);
  return into;
}

const keysOfUnitFilter = ["side", "team", "except"];
function writeUnitFilter(at: number, from: Init<UnitFilter>, name: string) {
  m.checkKeys(from, keysOfUnitFilter, name);
  if (from.side !== undefined) m.setI32(at, from.side, "side");
  if (from.team !== undefined) m.setI32(at + 4, from.team, "team");
  if (from.team !== undefined && from.side === undefined) m.refuse("side", "given with team", undefined);
  if (from.except !== undefined) writeHandle(at + 8, from.except, "except");
}

export interface FoundUnit {
  /** Zero if there is none: test its `generation`. */
  unit: Handle;
  /** Metres. */
  distance: number;
}

function readFoundUnit(at: number, into = {} as FoundUnit): FoundUnit {
  into.unit = readHandle(at, into.unit);
  into.distance = m.getF32(at + 8);
  return into;
}

const keysOfFoundUnit = ["unit", "distance"];
function writeFoundUnit(at: number, from: Init<FoundUnit>, name: string) {
  m.checkKeys(from, keysOfFoundUnit, name);
  if (from.unit !== undefined) writeHandle(at, from.unit, "unit");
  if (from.distance !== undefined) m.setF32(at + 8, from.distance, "distance");
}

/**
 * A shot. Each part of a velocity, and of the acceleration from gravity and force, is at
 * most 16,384.
 */
export interface Projectile {
  /** Within WORLD_LIMIT. */
  position: Vec3;
  /** Metres a second. */
  velocity: Vec3;
  /** Downward, in m/s^2. Default 9.81. */
  gravity: number;
  /** Kilograms, above 0. Default 1. */
  mass: number;
  /** A constant push in newtons: the simple kind of wind. */
  force: Vec3;
  /**
   * Half of air density * drag coefficient * cross-section, in kg/m; at most 100 * mass. The
   * drag force is this times the square of the speed through the air, so set `mass` too.
   * Default 0.
   */
  drag: number;
  /** The air's velocity: the real kind of wind. It does nothing without `drag`. */
  air: Vec3;
  /** Seconds until it ends without a hit, up to 3,600. Default 60. */
  lifetime: number;
  /** Yours; its hit and its segments carry it. */
  tag: number;
  /**
   * The units that it can hit, among Targets. Default all. Unless this names one to leave
   * out or takes only enemies, the body that it starts in is left out, as the shooter's.
   */
  hits: UnitFilter;
}

function readProjectile(at: number, into = {} as Projectile): Projectile {
  into.position = readVec3(at, into.position);
  into.velocity = readVec3(at + 12, into.velocity);
  into.gravity = m.getF32(at + 24);
  into.mass = m.getF32(at + 28);
  into.force = readVec3(at + 32, into.force);
  into.drag = m.getF32(at + 44);
  into.air = readVec3(at + 48, into.air);
  into.lifetime = m.getF32(at + 60);
  into.tag = m.getI32(at + 64);
  into.hits = readUnitFilter(at + 68, into.hits);
  return into;
}

const keysOfProjectile = ["position", "velocity", "gravity", "mass", "force", "drag", "air", "lifetime", "tag", "hits"];
function writeProjectile(at: number, from: Init<Projectile>, name: string, isNew = true) {
  m.checkKeys(from, keysOfProjectile, name);
  if (isNew) m.wasm.ty_projectile_default(at);
  if (from.position !== undefined) writeVec3(at, from.position, "position");
  if (from.velocity !== undefined) writeVec3(at + 12, from.velocity, "velocity");
  if (from.gravity !== undefined) m.setF32(at + 24, from.gravity, "gravity");
  if (from.mass !== undefined) m.setF32(at + 28, from.mass, "mass");
  if (from.force !== undefined) writeVec3(at + 32, from.force, "force");
  if (from.drag !== undefined) m.setF32(at + 44, from.drag, "drag");
  if (from.air !== undefined) writeVec3(at + 48, from.air, "air");
  if (from.lifetime !== undefined) m.setF32(at + 60, from.lifetime, "lifetime");
  if (from.tag !== undefined) m.setI32(at + 64, from.tag, "tag");
  if (from.hits !== undefined) writeUnitFilter(at + 68, from.hits, "hits");
}

export const Projectile = {
  /** A shot at rest at the origin, with the defaults. */
  default(into?: Projectile): Projectile {
    const mark = m.mark();
    try {
      const result = m.take(84);
      m.wasm.ty_projectile_default(result);
      return readProjectile(result, into);
    } finally {
      m.release(mark);
    }
  },

  /**
   * Finds the velocity of `speed` m/s that takes `shot` within 1 mm of `target`, allowing
   * for its gravity, force, drag and air. The shot's own velocity is ignored. Fails with
   * ErrorCode.Argument, or with ErrorCode.NoSolution if the target is out of range, or the
   * flight would outlast the shot's lifetime or leave the world.
   */
  aim(shot: Init<Projectile>, target: Vec3, speed: number, arc: Arc, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const shot$ = m.take(84);
      writeProjectile(shot$, shot, "shot");
      const target$ = m.take(12);
      writeVec3(target$, target, "target");
      const velocity$ = m.take(12);
      const result = m.take(8);
      m.wasm.ty_projectile_aim(result, shot$, target$, m.real(speed, "speed"), m.whole(arc, "arc"), velocity$);
      m.check(result);
      return readVec3(velocity$, into);
    } finally {
      m.release(mark);
    }
  },

  /** Projectile.aim, which gives undefined in place of ErrorCode.NoSolution. */
  tryAim(shot: Init<Projectile>, target: Vec3, speed: number, arc: Arc, into?: Vec3): Vec3 | undefined {
    const mark = m.mark();
    try {
      const shot$ = m.take(84);
      writeProjectile(shot$, shot, "shot");
      const target$ = m.take(12);
      writeVec3(target$, target, "target");
      const velocity$ = m.take(12);
      const result = m.take(8);
      m.wasm.ty_projectile_aim(result, shot$, target$, m.real(speed, "speed"), m.whole(arc, "arc"), velocity$);
      if (m.getI32(result) === ErrorCode.NoSolution) return undefined;
      m.check(result);
      return readVec3(velocity$, into);
    } finally {
      m.release(mark);
    }
  },

  /**
   * The same for a target that is at `target` now and keeps its velocity. `time` is when
   * they meet.
   */
  lead(shot: Init<Projectile>, target: Vec3, targetVelocity: Vec3, speed: number, arc: Arc, into?: { velocity: Vec3; time: number }): { velocity: Vec3; time: number } {
    const mark = m.mark();
    try {
      const shot$ = m.take(84);
      writeProjectile(shot$, shot, "shot");
      const target$ = m.take(12);
      writeVec3(target$, target, "target");
      const targetVelocity$ = m.take(12);
      writeVec3(targetVelocity$, targetVelocity, "targetVelocity");
      const velocity$ = m.take(12);
      const time$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_projectile_lead(result, shot$, target$, targetVelocity$, m.real(speed, "speed"), m.whole(arc, "arc"), velocity$, time$);
      m.check(result);
      return { velocity: readVec3(velocity$, into?.velocity), time: m.getF32(time$) };
    } finally {
      m.release(mark);
    }
  },

  /** Projectile.lead, which gives undefined in place of ErrorCode.NoSolution. */
  tryLead(shot: Init<Projectile>, target: Vec3, targetVelocity: Vec3, speed: number, arc: Arc, into?: { velocity: Vec3; time: number }): { velocity: Vec3; time: number } | undefined {
    const mark = m.mark();
    try {
      const shot$ = m.take(84);
      writeProjectile(shot$, shot, "shot");
      const target$ = m.take(12);
      writeVec3(target$, target, "target");
      const targetVelocity$ = m.take(12);
      writeVec3(targetVelocity$, targetVelocity, "targetVelocity");
      const velocity$ = m.take(12);
      const time$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_projectile_lead(result, shot$, target$, targetVelocity$, m.real(speed, "speed"), m.whole(arc, "arc"), velocity$, time$);
      if (m.getI32(result) === ErrorCode.NoSolution) return undefined;
      m.check(result);
      return { velocity: readVec3(velocity$, into?.velocity), time: m.getF32(time$) };
    } finally {
      m.release(mark);
    }
  },

  /**
   * Flies `shot` to its end at once, to see which of the surfaces it would hit. With a
   * shorter lifetime it shows where the shot is at that time. Fails with ErrorCode.Argument.
   */
  trace(shot: Init<Projectile>, surfaces: ArrayLike<Init<Surface>> = [], into?: Hit): Hit {
    const mark = m.mark();
    try {
      const shot$ = m.take(84);
      writeProjectile(shot$, shot, "shot");
      const surfaces$ = m.putItems(surfaces, 40, writeSurface, "surfaces");
      const out$ = m.take(64);
      const result = m.take(8);
      m.wasm.ty_projectile_trace(result, shot$, surfaces$, surfaces.length, out$);
      m.check(result);
      return readHit(out$, into);
    } finally {
      m.release(mark);
    }
  },

  /** The same among units and over a map's ground, as to see whether a shot is clear. */
  traceAmong(shot: Init<Projectile>, targets: Targets, into?: Hit): Hit {
    const mark = m.mark();
    try {
      const shot$ = m.take(84);
      writeProjectile(shot$, shot, "shot");
      const targets$ = m.take(24);
      writeTargets(targets$, targets, "targets");
      const out$ = m.take(64);
      const result = m.take(8);
      m.wasm.ty_projectile_trace_among(result, shot$, targets$, out$);
      m.check(result);
      return readHit(out$, into);
    } finally {
      m.release(mark);
    }
  },
};

/**
 * A flat disc or an endless plane that stops projectiles from either side. One that starts
 * in its plane can leave it.
 */
export interface Surface {
  /** Where it is at the start of the step. */
  centre: Vec3;
  /** Of any length but zero. */
  normal: Vec3;
  /** Metres, above 0, rim included. Infinity for a plane. */
  radius: number;
  /** How it moves during the step. */
  velocity: Vec3;
}

function readSurface(at: number, into = {} as Surface): Surface {
  into.centre = readVec3(at, into.centre);
  into.normal = readVec3(at + 12, into.normal);
  into.radius = m.getF32(at + 24);
  into.velocity = readVec3(at + 28, into.velocity);
  return into;
}

const keysOfSurface = ["centre", "normal", "radius", "velocity"];
function writeSurface(at: number, from: Init<Surface>, name: string) {
  m.checkKeys(from, keysOfSurface, name);
  if (from.centre !== undefined) writeVec3(at, from.centre, "centre");
  if (from.normal !== undefined) writeVec3(at + 12, from.normal, "normal");
  if (from.radius !== undefined) m.setF32(at + 24, from.radius, "radius");
  if (from.velocity !== undefined) writeVec3(at + 28, from.velocity, "velocity");
}

/** The end of a flight. */
export interface Hit {
  /** Now stale. */
  projectile: Handle;
  tag: number;
  /** Its index among the surfaces, NO_SURFACE, HIT_GROUND or HIT_UNIT. */
  surface: number;
  /** Where the flight ended. */
  position: Vec3;
  /** To `position`, from the surface's centre at that moment or the unit's feet. */
  offset: Vec3;
  velocity: Vec3;
  /** Seconds from the start of the step or trace. */
  time: number;
  /** Zero unless it hit one. */
  unit: Handle;
}

function readHit(at: number, into = {} as Hit): Hit {
  into.projectile = readHandle(at, into.projectile);
  into.tag = m.getI32(at + 8);
  into.surface = m.getI32(at + 12);
  into.position = readVec3(at + 16, into.position);
  into.offset = readVec3(at + 28, into.offset);
  into.velocity = readVec3(at + 40, into.velocity);
  into.time = m.getF32(at + 52);
  into.unit = readHandle(at + 56, into.unit);
  return into;
}

const keysOfHit = ["projectile", "tag", "surface", "position", "offset", "velocity", "time", "unit"];
function writeHit(at: number, from: Init<Hit>, name: string) {
  m.checkKeys(from, keysOfHit, name);
  if (from.projectile !== undefined) writeHandle(at, from.projectile, "projectile");
  if (from.tag !== undefined) m.setI32(at + 8, from.tag, "tag");
  if (from.surface !== undefined) m.setI32(at + 12, from.surface, "surface");
  if (from.position !== undefined) writeVec3(at + 16, from.position, "position");
  if (from.offset !== undefined) writeVec3(at + 28, from.offset, "offset");
  if (from.velocity !== undefined) writeVec3(at + 40, from.velocity, "velocity");
  if (from.time !== undefined) m.setF32(at + 52, from.time, "time");
  if (from.unit !== undefined) writeHandle(at + 56, from.unit, "unit");
}

/** Where a projectile went in one step. */
export interface Segment {
  /** Stale if the flight ended in that step. */
  projectile: Handle;
  tag: number;
  from: Vec3;
  to: Vec3;
}

function readSegment(at: number, into = {} as Segment): Segment {
  into.projectile = readHandle(at, into.projectile);
  into.tag = m.getI32(at + 8);
  into.from = readVec3(at + 12, into.from);
  into.to = readVec3(at + 24, into.to);
  return into;
}

const keysOfSegment = ["projectile", "tag", "from", "to"];
function writeSegment(at: number, from: Init<Segment>, name: string) {
  m.checkKeys(from, keysOfSegment, name);
  if (from.projectile !== undefined) writeHandle(at, from.projectile, "projectile");
  if (from.tag !== undefined) m.setI32(at + 8, from.tag, "tag");
  if (from.from !== undefined) writeVec3(at + 12, from.from, "from");
  if (from.to !== undefined) writeVec3(at + 24, from.to, "to");
}

/** A generator is plain data: copy it to fork it, and hash or save its state. */
export interface Rng {
  state: bigint;
}

function readRng(at: number, into = {} as Rng): Rng {
  into.state = m.getU64(at);
  return into;
}

const keysOfRng = ["state"];
function writeRng(at: number, from: Init<Rng>, name: string) {
  m.checkKeys(from, keysOfRng, name);
  if (from.state !== undefined) m.setU64(at, from.state, "state");
}

export const Rng = {
  /** A generator for `seed`. Any seed is good, and neighbouring seeds give unrelated numbers. */
  seeded(seed: bigint | number | string): Rng {
    const result = m.wasm.ty_random_seeded(m.wide(seed, "seed"));
    return { state: BigInt.asUintN(64, result) };
  },

  /** The next 64 random bits. They make a good seed for another generator. */
  bits(random: Init<Rng>): bigint {
    const mark = m.mark();
    try {
      const random$ = m.take(8);
      writeRng(random$, random, "random");
      const result = m.wasm.ty_random_bits(random$);
      readRng(random$, random as Rng);
      return BigInt.asUintN(64, result);
    } finally {
      m.release(mark);
    }
  },

  /** A number spread evenly from `min` to `max`. */
  float(random: Init<Rng>, min: number, max: number): number {
    const mark = m.mark();
    try {
      const random$ = m.take(8);
      writeRng(random$, random, "random");
      const result = m.wasm.ty_random_float(random$, m.real(min, "min"), m.real(max, "max"));
      readRng(random$, random as Rng);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** A whole number from `min` to `max`, both included. It is `min` if `max` is less. */
  int(random: Init<Rng>, min: number, max: number): number {
    const mark = m.mark();
    try {
      const random$ = m.take(8);
      writeRng(random$, random, "random");
      const result = m.wasm.ty_random_int(random$, m.whole(min, "min"), m.whole(max, "max"));
      readRng(random$, random as Rng);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /** A number from the normal distribution with mean 0 and standard deviation 1. */
  normal(random: Init<Rng>): number {
    const mark = m.mark();
    try {
      const random$ = m.take(8);
      writeRng(random$, random, "random");
      const result = m.wasm.ty_random_normal(random$);
      readRng(random$, random as Rng);
      return result;
    } finally {
      m.release(mark);
    }
  },

  /**
   * A number in [0, 1) that depends only on `seed` and `index`, for jitter that must hold
   * still.
   */
  at(seed: bigint | number | string, index: bigint | number | string): number {
    const result = m.wasm.ty_random_at(m.wide(seed, "seed"), m.wide(index, "index"));
    return result;
  },
};

/**
 * A shape. Make it with Trigger.sphere or Trigger.cylinder. Two shapes report each other
 * if either one's `mask` shares a bit with the other's `layers`.
 */
export interface Trigger {
  /** Its centre, within WORLD_LIMIT. */
  position: Vec3;
  /** Metres, 0 to WORLD_LIMIT. */
  radius: number;
  /** A cylinder's, from base to top, 0 to WORLD_LIMIT. */
  height: number;
  /** Otherwise it is a sphere. */
  cylinder: boolean;
  /** What it is. Default 1. */
  layers: number;
  /** What it looks for. Default all. */
  mask: number;
  /** Yours; events carry it, even after the shape is removed. */
  tag: number;
}

function readTrigger(at: number, into = {} as Trigger): Trigger {
  into.position = readVec3(at, into.position);
  into.radius = m.getF32(at + 12);
  into.height = m.getF32(at + 16);
  into.cylinder = m.getBool(at + 20);
  into.layers = m.getU32(at + 24);
  into.mask = m.getU32(at + 28);
  into.tag = m.getI32(at + 32);
  return into;
}

const keysOfTrigger = ["position", "radius", "height", "cylinder", "layers", "mask", "tag"];
function writeTrigger(at: number, from: Init<Trigger>, name: string, isNew = true) {
  m.checkKeys(from, keysOfTrigger, name);
  if (isNew) m.wasm.ty_trigger_default(at);
  if (from.position !== undefined) writeVec3(at, from.position, "position");
  if (from.radius !== undefined) m.setF32(at + 12, from.radius, "radius");
  if (from.height !== undefined) m.setF32(at + 16, from.height, "height");
  if (from.cylinder !== undefined) m.setBool(at + 20, from.cylinder, "cylinder");
  if (from.layers !== undefined) m.setU32(at + 24, from.layers, "layers");
  if (from.mask !== undefined) m.setU32(at + 28, from.mask, "mask");
  if (from.tag !== undefined) m.setI32(at + 32, from.tag, "tag");
}

export const Trigger = {
  /** A point at the origin, with the defaults. */
  default(into?: Trigger): Trigger {
    const mark = m.mark();
    try {
      const result = m.take(36);
      m.wasm.ty_trigger_default(result);
      return readTrigger(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** A sphere about `position`, with the defaults. */
  sphere(position: Vec3, radius: number, into?: Trigger): Trigger {
    const mark = m.mark();
    try {
      const position$ = m.take(12);
      writeVec3(position$, position, "position");
      const result = m.take(36);
      m.wasm.ty_trigger_sphere(result, position$, m.real(radius, "radius"));
      return readTrigger(result, into);
    } finally {
      m.release(mark);
    }
  },

  /** An upright cylinder that reaches half its height above and below `position`. */
  cylinder(position: Vec3, radius: number, height: number, into?: Trigger): Trigger {
    const mark = m.mark();
    try {
      const position$ = m.take(12);
      writeVec3(position$, position, "position");
      const result = m.take(36);
      m.wasm.ty_trigger_cylinder(result, position$, m.real(radius, "radius"), m.real(height, "height"));
      return readTrigger(result, into);
    } finally {
      m.release(mark);
    }
  },
};

/** Two shapes began or stopped touching. */
export interface TriggerEvent {
  /** Otherwise it is an exit. */
  enter: boolean;
  /**
   * `a` is the one that looks for the other; if both do, the one with the lower index. The
   * handle of a removed shape is stale.
   */
  a: Handle;
  /**
   * `a` is the one that looks for the other; if both do, the one with the lower index. The
   * handle of a removed shape is stale.
   */
  b: Handle;
  tagA: number;
  tagB: number;
  /** How far through the step's moves it happened, 0 to 1. */
  fraction: number;
}

function readTriggerEvent(at: number, into = {} as TriggerEvent): TriggerEvent {
  into.enter = m.getBool(at);
  into.a = readHandle(at + 4, into.a);
  into.b = readHandle(at + 12, into.b);
  into.tagA = m.getI32(at + 20);
  into.tagB = m.getI32(at + 24);
  into.fraction = m.getF32(at + 28);
  return into;
}

const keysOfTriggerEvent = ["enter", "a", "b", "tagA", "tagB", "fraction"];
function writeTriggerEvent(at: number, from: Init<TriggerEvent>, name: string) {
  m.checkKeys(from, keysOfTriggerEvent, name);
  if (from.enter !== undefined) m.setBool(at, from.enter, "enter");
  if (from.a !== undefined) writeHandle(at + 4, from.a, "a");
  if (from.b !== undefined) writeHandle(at + 12, from.b, "b");
  if (from.tagA !== undefined) m.setI32(at + 20, from.tagA, "tagA");
  if (from.tagB !== undefined) m.setI32(at + 24, from.tagB, "tagB");
  if (from.fraction !== undefined) m.setF32(at + 28, from.fraction, "fraction");
}

export interface Wind {
  /** The steady part, in metres a second. */
  mean: Vec3;
  /** The most that it strays from the mean, on each axis. */
  gust: Vec3;
  /** Seconds that a gust lasts, roughly. 0 for no gusts. */
  period: number;
  /** Picks the gusts. */
  seed: bigint;
}

function readWind(at: number, into = {} as Wind): Wind {
  into.mean = readVec3(at, into.mean);
  into.gust = readVec3(at + 12, into.gust);
  into.period = m.getF32(at + 24);
  into.seed = m.getU64(at + 32);
  return into;
}

const keysOfWind = ["mean", "gust", "period", "seed"];
function writeWind(at: number, from: Init<Wind>, name: string) {
  m.checkKeys(from, keysOfWind, name);
  if (from.mean !== undefined) writeVec3(at, from.mean, "mean");
  if (from.gust !== undefined) writeVec3(at + 12, from.gust, "gust");
  if (from.period !== undefined) m.setF32(at + 24, from.period, "period");
  if (from.seed !== undefined) m.setU64(at + 32, from.seed, "seed");
}

export const Wind = {
  /**
   * The air's velocity at `time` seconds. Never fails: a time that is not finite gives the
   * mean.
   */
  at(wind: Init<Wind>, time: number, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const wind$ = m.take(40);
      writeWind(wind$, wind, "wind");
      const result = m.take(12);
      m.wasm.ty_wind_at(result, wind$, m.real(time, "time"));
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  },
};

/** Points are in metres, within WORLD_LIMIT. Either count may be zero. */
export interface AssignmentProblem {
  units?: ArrayLike<Vec2>;
  slots?: ArrayLike<Vec2>;
  method?: AssignmentMethod;
}

const keysOfAssignmentProblem = ["units", "slots", "method"];
function writeAssignmentProblem(at: number, from: AssignmentProblem, name: string) {
  m.checkKeys(from, keysOfAssignmentProblem, name);
  if (from.units != null) {
    m.setPointer(at, m.putItems(from.units, 8, writeVec2, "units"));
    m.setI32(at + 4, from.units.length, "units.length");
  }
  if (from.slots != null) {
    m.setPointer(at + 8, m.putItems(from.slots, 8, writeVec2, "slots"));
    m.setI32(at + 12, from.slots.length, "slots.length");
  }
  if (from.method != null) {
    m.setI32(at + 16, from.method, "method");
  }
}

export interface AssignmentDef {
  /** Most units, and most slots; from 1 to ASSIGNMENT_LIMIT. */
  capacity?: number;
  /** Widest SIMD to use, in floats; 0 for the best available. */
  maxLanes?: number;
}

const keysOfAssignmentDef = ["capacity", "maxLanes"];
function writeAssignmentDef(at: number, from: AssignmentDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfAssignmentDef, name);
  if (isNew) m.wasm.ty_assignment_default(at);
  if (from.capacity != null) {
    m.setI32(at, from.capacity, "capacity");
  }
  if (from.maxLanes != null) {
    m.setI32(at + 4, from.maxLanes, "maxLanes");
  }
}

/** All that can stop a projectile. Any part may be zero. */
export interface Targets {
  surfaces?: ArrayLike<Init<Surface>>;
  /** Its ground. Without one, units stand at a height of 0, and no ground stops a shot. */
  map?: GroundMap;
  /** Its units, as upright cylinders where they stand now. */
  crowd?: Crowd;
  /** Of every unit, in metres. Zero for 1.8. */
  height?: number;
  /** If not empty, each unit's own, by its handle's index. 0 cannot be hit. */
  heights?: ArrayLike<number>;
}

const keysOfTargets = ["surfaces", "map", "crowd", "height", "heights"];
function writeTargets(at: number, from: Targets, name: string) {
  m.checkKeys(from, keysOfTargets, name);
  if (from.surfaces != null) {
    m.setPointer(at, m.putItems(from.surfaces, 40, writeSurface, "surfaces"));
    m.setI32(at + 4, from.surfaces.length, "surfaces.length");
  }
  if (from.map != null) {
    m.setPointer(at + 8, o.pointerOf(from.map, GroundMap, "map"));
  }
  if (from.crowd != null) {
    m.setPointer(at + 12, o.pointerOf(from.crowd, Crowd, "crowd"));
  }
  if (from.height != null) {
    m.setF32(at + 16, from.height, "height");
  }
  if (from.heights != null) {
    m.checkLength(from.heights.length, from.crowd?.capacity ?? 0, "heights");
    m.setPointer(at + 20, m.putNumbers(Float32Array, from.heights, "heights"));
  }
}

export interface ActionsDef {
  /**
   * Most actions at once, counting each part of a sequence, 1 to CAPACITY_LIMIT. Default
   * 256.
   */
  capacity?: number;
}

const keysOfActionsDef = ["capacity"];
function writeActionsDef(at: number, from: ActionsDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfActionsDef, name);
  if (isNew) m.wasm.ty_actions_default(at);
  if (from.capacity != null) {
    m.setI32(at, from.capacity, "capacity");
  }
}

export interface Clip {
  /** Seconds, above 0. */
  length?: number;
  /** Otherwise it holds its last frame. */
  loop?: boolean;
  /** In order of time. */
  markers?: ArrayLike<Init<Marker>>;
}

const keysOfClip = ["length", "loop", "markers"];
function writeClip(at: number, from: Clip, name: string) {
  m.checkKeys(from, keysOfClip, name);
  if (from.length != null) {
    m.setF32(at, from.length, "length");
  }
  if (from.loop != null) {
    m.setBool(at + 4, from.loop, "loop");
  }
  if (from.markers != null) {
    m.setPointer(at + 8, m.putItems(from.markers, 8, writeMarker, "markers"));
    m.setI32(at + 12, from.markers.length, "markers.length");
  }
}

export interface AnimatorDef {
  /** Copied, with their markers. A clip is named by its index here. */
  clips: ArrayLike<Clip>;
  /** 1 to CAPACITY_LIMIT. Default 1. */
  layerCount?: number;
  /** Most markers in one step. Default 0, for 256 and 4 more a layer. */
  maxEvents?: number;
}

const keysOfAnimatorDef = ["clips", "layerCount", "maxEvents"];
function writeAnimatorDef(at: number, from: AnimatorDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfAnimatorDef, name);
  if (isNew) m.wasm.ty_animator_default(at);
  m.setPointer(at, m.putItems(from.clips, 16, writeClip, "clips"));
  m.setI32(at + 4, from.clips.length, "clips.length");
  if (from.layerCount != null) {
    m.setI32(at + 8, from.layerCount, "layerCount");
  }
  if (from.maxEvents != null) {
    m.setI32(at + 12, from.maxEvents, "maxEvents");
  }
}

export interface MapDef {
  /**
   * The grid, up to MAP_MAX_SIDE each way. All outside it is blocked. With both zero there
   * is none, and the whole world is open.
   */
  columns?: number;
  /**
   * The grid, up to MAP_MAX_SIDE each way. All outside it is blocked. With both zero there
   * is none, and the whole world is open.
   */
  rows?: number;
  /** A cell's width in metres, from MAP_MIN_CELL. */
  cell?: number;
  /**
   * Where the first cell's least corner lies. Columns run along +X and rows along +Z, and
   * the whole grid must be in the world.
   */
  origin?: Vec2;
  /** Whether each cell has a height too. */
  hasHeights?: boolean;
  /** Most obstacles at once; from 0 to MAP_MAX_OBSTACLES. */
  obstacleCapacity?: number;
  /**
   * Most corners in the outline of the walls, up to MAP_MAX_CORNERS. Zero gives room for a
   * grid of cliffs and streets, and 48 for each obstacle: see docs/maps.md.
   */
  cornerCapacity?: number;
}

const keysOfMapDef = ["columns", "rows", "cell", "origin", "hasHeights", "obstacleCapacity", "cornerCapacity"];
function writeMapDef(at: number, from: MapDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfMapDef, name);
  if (isNew) m.wasm.ty_map_default(at);
  if (from.columns != null) {
    m.setI32(at, from.columns, "columns");
  }
  if (from.rows != null) {
    m.setI32(at + 4, from.rows, "rows");
  }
  if (from.cell != null) {
    m.setF32(at + 8, from.cell, "cell");
  }
  if (from.origin != null) {
    writeVec2(at + 12, from.origin, "origin");
  }
  if (from.hasHeights != null) {
    m.setBool(at + 20, from.hasHeights, "hasHeights");
  }
  if (from.obstacleCapacity != null) {
    m.setI32(at + 24, from.obstacleCapacity, "obstacleCapacity");
  }
  if (from.cornerCapacity != null) {
    m.setI32(at + 28, from.cornerCapacity, "cornerCapacity");
  }
}

export interface CrowdDef {
  /** Most units alive at once; from 1 to CROWD_LIMIT. */
  capacity?: number;
  /** Most obstacles at once; from 0 to OBSTACLE_LIMIT. */
  obstacleCapacity?: number;
  /** How fast units turn to face their way, in radians a second. */
  turnRate?: number;
  /** Widest SIMD to use, in floats; 0 for the best available. */
  maxLanes?: number;
  /**
   * The ground to walk on, or none for open ground. It is not copied: edit it between steps,
   * and dispose of it after the crowd. With a map, `obstacleCapacity` must be 0.
   */
  map?: GroundMap;
}

const keysOfCrowdDef = ["capacity", "obstacleCapacity", "turnRate", "maxLanes", "map"];
function writeCrowdDef(at: number, from: CrowdDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfCrowdDef, name);
  if (isNew) m.wasm.ty_crowd_default(at);
  if (from.capacity != null) {
    m.setI32(at, from.capacity, "capacity");
  }
  if (from.obstacleCapacity != null) {
    m.setI32(at + 4, from.obstacleCapacity, "obstacleCapacity");
  }
  if (from.turnRate != null) {
    m.setF32(at + 8, from.turnRate, "turnRate");
  }
  if (from.maxLanes != null) {
    m.setI32(at + 12, from.maxLanes, "maxLanes");
  }
  if (from.map != null) {
    m.setPointer(at + 36, o.pointerOf(from.map, GroundMap, "map"));
  }
}

export interface CompanyDef {
  /** Holds the members. The company uses its threads and SIMD width. */
  crowd: Crowd;
  /** Most members, and most slots; from 1 to CROWD_LIMIT. */
  capacity?: number;
  /** Where it starts, wherever its members are: put it among them. */
  frame?: Init<Frame>;
  /** Which way is forward in the slots' own coordinates. */
  front?: Vec2;
  /**
   * The frame moves no slot faster than this share of the slowest member's speed, so that
   * stragglers can catch up. Above 0 and up to 1.
   */
  pace?: number;
  /** Solver work in each step, as for Assignment.advance; above 0. */
  budget?: bigint | number | string;
  /**
   * The share of its pace, from 0 to 1, that it keeps whatever holds it up. At 0 it halts
   * for members who lag, and waits its turn in a narrow way; above 0 it crowds through with
   * the rest.
   */
  leastPace?: number;
}

const keysOfCompanyDef = ["crowd", "capacity", "frame", "front", "pace", "budget", "leastPace"];
function writeCompanyDef(at: number, from: CompanyDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfCompanyDef, name);
  if (isNew) m.wasm.ty_company_default(at);
  m.setPointer(at, o.pointerOf(from.crowd, Crowd, "crowd"));
  if (from.capacity != null) {
    m.setI32(at + 4, from.capacity, "capacity");
  }
  if (from.frame != null) {
    writeFrame(at + 8, from.frame, "frame");
  }
  if (from.front != null) {
    writeVec2(at + 24, from.front, "front");
  }
  if (from.pace != null) {
    m.setF32(at + 32, from.pace, "pace");
  }
  if (from.budget != null) {
    m.setI64(at + 40, from.budget, "budget");
  }
  if (from.leastPace != null) {
    m.setF32(at + 60, from.leastPace, "leastPace");
  }
}

export interface ProjectilesDef {
  /** Most in flight at once, 1 to CAPACITY_LIMIT. Default 256. */
  capacity?: number;
}

const keysOfProjectilesDef = ["capacity"];
function writeProjectilesDef(at: number, from: ProjectilesDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfProjectilesDef, name);
  if (isNew) m.wasm.ty_projectiles_default(at);
  if (from.capacity != null) {
    m.setI32(at, from.capacity, "capacity");
  }
}

export interface TriggersDef {
  /** Most shapes alive at once, 1 to CAPACITY_LIMIT. Default 256. */
  capacity?: number;
  /** Most events in one step. Default 0, for 4,096 and 8 more a shape. */
  maxEvents?: number;
  /** Widest SIMD to use; default 0, for any. It changes no result. */
  maxLanes?: number;
}

const keysOfTriggersDef = ["capacity", "maxEvents", "maxLanes"];
function writeTriggersDef(at: number, from: TriggersDef, name: string, isNew = true) {
  m.checkKeys(from, keysOfTriggersDef, name);
  if (isNew) m.wasm.ty_triggers_default(at);
  if (from.capacity != null) {
    m.setI32(at, from.capacity, "capacity");
  }
  if (from.maxEvents != null) {
    m.setI32(at + 4, from.maxEvents, "maxEvents");
  }
  if (from.maxLanes != null) {
    m.setI32(at + 8, from.maxLanes, "maxLanes");
  }
}

/**
 * A map's grid as it is now, for drawing. Arrays run row by row. It always shows the
 * present, so keep it, not its arrays.
 */
export class MapView {
  /** @internal */
  constructor(private readonly live: o.Live) {
  }

  get columns(): number {
    const at = this.live.refresh();
    return m.getI32(at);
  }

  get rows(): number {
    const at = this.live.refresh();
    return m.getI32(at + 4);
  }

  get cell(): number {
    const at = this.live.refresh();
    return m.getF32(at + 8);
  }

  get origin(): Vec2 {
    const at = this.live.refresh();
    return readVec2(at + 12);
  }

  get cells(): Readonly<Uint8Array> {
    const at = this.live.refresh();
    return this.live.numbers(Uint8Array, m.getU32(at + 20), m.getI32(at) * m.getI32(at + 4));
  }

  /** At the cells' centres; empty if the map has none. */
  get heights(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 24), m.getI32(at) * m.getI32(at + 4));
  }

  /** Changes whenever the cells or obstacles do. */
  get edits(): number {
    const at = this.live.refresh();
    return m.getU32(at + 28);
  }
}

/** A way across a map, as straight lines between points. */
export interface Route {
  /** Both ends included. */
  points: Vec2[];
  /**
   * For each point but the last, the narrowest gap between walls that is passed on the way
   * to the next, in metres.
   */
  widths: Float32Array;
  count: number;
  /** In metres. */
  length: number;
}

function readRoute(at: number): Route {
  return {
    points: m.readItems(m.getU32(at), m.getI32(at + 8), 8, readVec2),
    widths: m.copyNumbers(Float32Array, m.getU32(at + 4), m.getI32(at + 8) - 1),
    count: m.getI32(at + 8),
    length: m.getF32(at + 12),
  };
}

/**
 * All the units as parallel arrays of `count` items, for drawing. The order is the crowd's
 * own and changes, so match items to your own data by `ids`. It always shows the present,
 * so keep it, not its arrays.
 */
export class CrowdView {
  /** @internal */
  constructor(private readonly live: o.Live) {
    this.handles = new o.List(live, 48, (at) => m.getI32(at), 8, readHandle);
  }

  get count(): number {
    const at = this.live.refresh();
    return m.getI32(at);
  }

  /** The `index` of each unit's handle. */
  get ids(): Readonly<Uint32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Uint32Array, m.getU32(at + 4), m.getI32(at));
  }

  /** Position. */
  get x(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 8), m.getI32(at));
  }

  /** Position. */
  get z(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 12), m.getI32(at));
  }

  /** Position before the last step. */
  get previousX(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 16), m.getI32(at));
  }

  /** Position before the last step. */
  get previousZ(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 20), m.getI32(at));
  }

  /** A direction of length 1. */
  get facingX(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 24), m.getI32(at));
  }

  /** A direction of length 1. */
  get facingZ(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 28), m.getI32(at));
  }

  get slotX(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 32), m.getI32(at));
  }

  get slotZ(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 36), m.getI32(at));
  }

  get radius(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 40), m.getI32(at));
  }

  /** Each a UnitState. */
  get states(): Readonly<Int32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Int32Array, m.getU32(at + 44), m.getI32(at));
  }

  readonly handles: o.List<Handle>;

  /** Metres a second. */
  get velocityX(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 52), m.getI32(at));
  }

  /** Metres a second. */
  get velocityZ(): Readonly<Float32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Float32Array, m.getU32(at + 56), m.getI32(at));
  }

  get teams(): Readonly<Int32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Int32Array, m.getU32(at + 60), m.getI32(at));
  }

  get tags(): Readonly<Int32Array> {
    const at = this.live.refresh();
    return this.live.numbers(Int32Array, m.getU32(at + 64), m.getI32(at));
  }
}

/**
 * Values that change over time: tweens, shakes and sequences of them. Actions write to
 * nothing. Read a value by handle and add it to your own rest pose, so that overlapping or
 * cancelled actions leave nothing behind. A value has three parts, in any unit.
 */
export class Actions extends o.NativeObject {
  /** The capacity that it was made with. */
  readonly capacity: number;

  /** Makes a set with no actions. Fails with ErrorCode.Argument or ErrorCode.Memory. */
  constructor(def: ActionsDef = {}) {
    super("Actions");
    const mark = m.mark();
    try {
      const at = m.take(16);
      writeActionsDef(at, def, "options");
      this.create(m.wasm.ty_actions_create, m.wasm.ty_actions_destroy, at, []);
      this.capacity = m.getI32(at);
    } finally {
      m.release(mark);
    }
  }

  /** Starts an action. Fails with ErrorCode.Argument or ErrorCode.Full. */
  start(action: Init<Motion>, into?: Handle): Handle {
    const mark = m.mark();
    try {
      const action$ = m.take(44);
      writeMotion(action$, action, "action");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_actions_start(result, this.change(), action$, out$);
      m.check(result);
      return readHandle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Starts copies of the parts that run one after another under one handle. Time left over
   * from a part goes to the next. Fails with ErrorCode.Argument or ErrorCode.Full.
   */
  startSequence(parts: ArrayLike<Init<Motion>>, into?: Handle): Handle {
    const mark = m.mark();
    try {
      const parts$ = m.putItems(parts, 44, writeMotion, "parts");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_actions_start_sequence(result, this.change(), parts$, parts.length, out$);
      m.check(result);
      return readHandle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /** Ends an action without reporting it as finished. Fails with ErrorCode.StaleHandle. */
  cancel(handle: Handle): void {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const result = m.take(8);
      m.wasm.ty_actions_cancel(result, this.change(), handle$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Cancels every action. */
  clear(): void {
    m.wasm.ty_actions_clear(this.change());
  }

  /**
   * Advances every action by `dt` seconds. One that lasts 1 s finishes in exactly the 60th
   * step of 1/60 s. Fails with ErrorCode.Argument if `dt` is negative or not finite.
   */
  step(dt: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_actions_step(result, this.change(), m.real(dt, "dt"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Whether the action has neither finished nor been cancelled. */
  running(handle: Handle): boolean {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const result = m.wasm.ty_actions_running(this.pointer, handle$);
      return result !== 0;
    } finally {
      m.release(mark);
    }
  }

  /**
   * The action's value now, or `fallback` if it is not running. Pass a tween's end as its
   * fallback, and zero for a shake.
   */
  value(handle: Handle, fallback?: Vec3, into?: Vec3): Vec3 {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const fallback$ = m.take(12);
      if (fallback) writeVec3(fallback$, fallback, "fallback");
      const result = m.take(12);
      m.wasm.ty_actions_value(result, this.pointer, handle$, fallback$);
      return readVec3(result, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * How many whole runs a repeating action has made, as for counting beats; in a sequence,
   * its current part. 0 if it is not running.
   */
  runs(handle: Handle): number {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const result = m.wasm.ty_actions_runs(this.pointer, handle$);
      return result;
    } finally {
      m.release(mark);
    }
  }

  /** The actions that finished in the last step; their handles are stale. */
  finished(): o.List<Handle> {
    return this.view<o.List<Handle>>("ty_actions_finished") ??
      this.addView("ty_actions_finished", 8, m.wasm.ty_actions_finished, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 8, readHandle));
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_actions_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_actions_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one, whose handles are then valid. Fails with
   * ErrorCode.BadSave, or ErrorCode.Full if it does not fit.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_actions_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** A hash of all that a save holds, for checking that two runs agree. */
  hash(): bigint {
    const result = m.wasm.ty_actions_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }
}

/**
 * The timing of animation: which clips play, how far along, how strongly, and their
 * markers. It never sees a joint, so it suits any skeleton or sprite sheet. A layer plays
 * one clip at a time and crossfades from the last. Layers are independent: use one for the
 * legs and one for the sword arm, and give each of many characters its own layers.
 */
export class ClipAnimator extends o.NativeObject {
  /**
   * Makes an animator with nothing playing. Fails with ErrorCode.Argument or
   * ErrorCode.Memory.
   */
  constructor(def: AnimatorDef) {
    super("ClipAnimator");
    const mark = m.mark();
    try {
      const at = m.take(28);
      writeAnimatorDef(at, def, "options");
      this.create(m.wasm.ty_animator_create, m.wasm.ty_animator_destroy, at, []);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Starts `clip` from its beginning at speed 1, even if it is playing already, and
   * crossfades to it over `fade` seconds. NO_CLIP fades the layer out. Clips that fade out
   * keep moving, but report no markers. No weight changes in this call: if the blend is
   * full, its faintest clip fades out before the new one fades in. Fails with
   * ErrorCode.Argument.
   */
  play(layer: number, clip: number, fade: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_animator_play(result, this.change(), m.whole(layer, "layer"), m.whole(clip, "clip"), m.real(fade, "fade"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Sets how fast the layer's present clip runs, from -1,000 to 1,000 times its own pace.
   * Below 0 it runs backward, passes its markers in reverse, and ends at its start. Fades
   * are not affected. Fails with ErrorCode.Argument.
   */
  setSpeed(layer: number, speed: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_animator_set_speed(result, this.change(), m.whole(layer, "layer"), m.real(speed, "speed"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Jumps to `time` seconds into the layer's present clip, and passes no marker on the way;
   * one right at that time passes in the next step. Call it after ClipAnimator.play to start
   * a clip anywhere. Fails with ErrorCode.Argument.
   */
  setTime(layer: number, time: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_animator_set_time(result, this.change(), m.whole(layer, "layer"), m.real(time, "time"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Advances every layer by `dt` seconds. A marker at 0.3 s passes in exactly the 18th step
   * of 1/60 s, and one at 0 in the first. Fails with ErrorCode.Argument if `dt` is negative
   * or not finite, or with ErrorCode.Full if more than `maxEvents` markers would pass.
   */
  step(dt: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_animator_step(result, this.change(), m.real(dt, "dt"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** The markers of the last step, by layer and then by time. */
  events(): o.List<MarkerEvent> {
    return this.view<o.List<MarkerEvent>>("ty_animator_events") ??
      this.addView("ty_animator_events", 8, m.wasm.ty_animator_events, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 12, readMarkerEvent));
  }

  /**
   * The layer's present clip. NO_CLIP if it has none, if a clip that does not loop has
   * reached its end, or if there is no such layer.
   */
  playing(layer: number): number {
    const result = m.wasm.ty_animator_playing(this.pointer, m.whole(layer, "layer"));
    return result;
  }

  /** What to draw for the layer. Empty if there is no such layer. */
  blend(layer: number, into?: Blend): Blend {
    const mark = m.mark();
    try {
      const result = m.take(52);
      m.wasm.ty_animator_blend(result, this.pointer, m.whole(layer, "layer"));
      return readBlend(result, into);
    } finally {
      m.release(mark);
    }
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_animator_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_animator_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one. A time past the end of its clip is cut to that.
   * Fails with ErrorCode.BadSave, or ErrorCode.Full if it does not fit.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_animator_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** A hash of all that a save holds, for checking that two runs agree. */
  hash(): bigint {
    const result = m.wasm.ty_animator_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }
}

/**
 * Who goes where: matches units to slots with the least sum of squared distances, so that
 * units who walk straight and arrive together do not cross each other's way. With unequal
 * counts the smaller side is matched in full. Memory is linear in the counts. The result
 * depends only on the points and the method, never on budgets, threads or SIMD width.
 */
export class Assignment extends o.NativeObject {
  /** The capacity that it was made with. */
  readonly capacity: number;

  /**
   * Takes all the memory that the solver will ever need. Fails with ErrorCode.Argument or
   * ErrorCode.Memory. By default: a capacity of 4,096.
   */
  constructor(def: AssignmentDef = {}) {
    super("Assignment");
    const mark = m.mark();
    try {
      const at = m.take(28);
      writeAssignmentDef(at, def, "options");
      this.create(m.wasm.ty_assignment_create, m.wasm.ty_assignment_destroy, at, []);
      this.capacity = m.getI32(at);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Drops any problem in hand and takes a copy of this one, doing no solving yet. Fails with
   * ErrorCode.Full if a count passes the capacity, or ErrorCode.Argument.
   */
  begin(problem: AssignmentProblem): void {
    const mark = m.mark();
    try {
      const problem$ = m.take(20);
      writeAssignmentProblem(problem$, problem, "problem");
      const result = m.take(8);
      m.wasm.ty_assignment_begin(result, this.change(), problem$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Does about `budget` units of work and returns the stage reached. Work is counted, never
   * timed, so the same calls reach the same stage on every machine; a unit is roughly a
   * nanosecond. A budget of zero or less only asks. A solver with no problem is done.
   */
  advance(budget: bigint | number | string): AssignmentStage {
    const result = m.wasm.ty_assignment_advance(this.change(), m.wide(budget, "budget"));
    return result;
  }

  /**
   * An estimate of the share of the work that is done. It never falls, and is 1 only when
   * done.
   */
  progress(): number {
    const result = m.wasm.ty_assignment_progress(this.pointer);
    return result;
  }

  /**
   * Each unit's slot, or NO_SLOT, at the stage reached; empty while pending. The array holds
   * `unitCount` items.
   */
  slots(): Int32Array {
    const result = m.wasm.ty_assignment_slots(this.pointer);
    return m.copyNumbers(Int32Array, result, m.wasm.ty_assignment_unit_count(this.pointer));
  }

  /** How many units the problem in hand has, whether it was begun or loaded. */
  unitCount(): number {
    const result = m.wasm.ty_assignment_unit_count(this.pointer);
    return result;
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_assignment_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_assignment_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one. An unfinished problem is worked again as far as it
   * had come. Fails with ErrorCode.BadSave, or ErrorCode.Full if it passes the capacity.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_assignment_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** A hash of all that a save holds, for checking that two runs agree. */
  hash(): bigint {
    const result = m.wasm.ty_assignment_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }

  /**
   * The sum of squared distances, in square metres, when each unit takes its item of
   * `slots`. NaN if an item is neither NO_SLOT nor a slot's index.
   */
  static cost(problem: AssignmentProblem, slots: ArrayLike<number>): number {
    const mark = m.mark();
    try {
      const problem$ = m.take(20);
      writeAssignmentProblem(problem$, problem, "problem");
      m.checkExactly(slots, m.getI32(problem$ + 4), "slots");
      const slots$ = m.putNumbers(Int32Array, slots, "slots");
      const result = m.wasm.ty_assignment_cost(problem$, slots$);
      return result;
    } finally {
      m.release(mark);
    }
  }

  /**
   * Writes where each unit should walk, given its item of `slots`, to `goals`, which holds
   * `unitCount` items. A spare unit stays where it is, unless that is within `width` metres
   * (from 0.01) of another's goal: then it gets a free place nearby. Fails with
   * ErrorCode.Argument or ErrorCode.Memory.
   */
  static goals(problem: AssignmentProblem, slots: ArrayLike<number>, width: number, into?: Vec2[]): Vec2[] {
    const mark = m.mark();
    try {
      const problem$ = m.take(20);
      writeAssignmentProblem(problem$, problem, "problem");
      m.checkExactly(slots, m.getI32(problem$ + 4), "slots");
      const slots$ = m.putNumbers(Int32Array, slots, "slots");
      const allocator$ = m.take(12);
      const room = m.getI32(problem$ + 4);
      const goals$ = m.take(room * 8);
      const result = m.take(8);
      m.wasm.ty_assignment_goals(result, problem$, slots$, m.real(width, "width"), allocator$, goals$);
      m.check(result);
      return m.readItems(goals$, room, 8, readVec2, into);
    } finally {
      m.release(mark);
    }
  }
}

/**
 * The ground that bodies walk on: a grid of cells, obstacles, and the routes between them.
 * One map serves bodies of every size, and any number of crowds. An edit costs what it
 * touches, and every answer depends only on what the map holds, not on the edits that led
 * there.
 */
export class GroundMap extends o.NativeObject {
  /**
   * Takes all the memory that the map will ever need. Every cell starts open, at height
   * zero. Fails with ErrorCode.Argument or ErrorCode.Memory. By default: no grid and no room
   * for obstacles, with cells of 1 m from the origin.
   */
  constructor(def: MapDef = {}) {
    super("GroundMap");
    const mark = m.mark();
    try {
      const at = m.take(44);
      writeMapDef(at, def, "options");
      this.create(m.wasm.ty_map_create, m.wasm.ty_map_destroy, at, []);
    } finally {
      m.release(mark);
    }
  }

  /** Opens and levels every cell and removes every obstacle. Old handles turn stale. */
  clear(): void {
    m.wasm.ty_map_clear(this.change());
  }

  /**
   * Copies in the cells of a box. Fails with ErrorCode.Argument if the box leaves the grid,
   * or ErrorCode.Full if the walls would pass `cornerCapacity`.
   */
  setCells(box: Init<CellBox>, cells: ArrayLike<number>): void {
    const mark = m.mark();
    try {
      const box$ = m.take(16);
      writeCellBox(box$, box, "box");
      m.checkExactly(cells, m.getI32(box$ + 8) * m.getI32(box$ + 12), "cells");
      const cells$ = m.putNumbers(Uint8Array, cells, "cells");
      const result = m.take(8);
      m.wasm.ty_map_set_cells(result, this.change(), box$, cells$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Copies in the heights at the centres of a box's cells. They change no route. Fails with
   * ErrorCode.Argument.
   */
  setHeights(box: Init<CellBox>, heights: ArrayLike<number>): void {
    const mark = m.mark();
    try {
      const box$ = m.take(16);
      writeCellBox(box$, box, "box");
      m.checkExactly(heights, m.getI32(box$ + 8) * m.getI32(box$ + 12), "heights");
      const heights$ = m.putNumbers(Float32Array, heights, "heights");
      const result = m.take(8);
      m.wasm.ty_map_set_heights(result, this.change(), box$, heights$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Adds a wall or a circle. Obstacles may overlap each other and blocked cells. Fails with
   * ErrorCode.Argument or ErrorCode.Full.
   */
  addObstacle(obstacle: Init<Obstacle>, into?: Handle): Handle {
    const mark = m.mark();
    try {
      const obstacle$ = m.take(20);
      writeObstacle(obstacle$, obstacle, "obstacle");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_map_add_obstacle(result, this.change(), obstacle$, out$);
      m.check(result);
      return readHandle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Adds a solid polygon of 3 to MAP_MAX_POLYGON_POINTS points, in either order round it. It
   * may be concave, but its sides must not cross. Fails with ErrorCode.Argument or
   * ErrorCode.Full.
   */
  addPolygon(points: ArrayLike<Vec2>, into?: Handle): Handle {
    const mark = m.mark();
    try {
      const points$ = m.putItems(points, 8, writeVec2, "points");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_map_add_polygon(result, this.change(), points$, points.length, out$);
      m.check(result);
      return readHandle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Removes an obstacle or a polygon. Fails with ErrorCode.StaleHandle, or ErrorCode.Full if
   * the walls that it uncovers would pass `cornerCapacity`.
   */
  remove(obstacle: Handle): void {
    const mark = m.mark();
    try {
      const obstacle$ = m.take(8);
      writeHandle(obstacle$, obstacle, "obstacle");
      const result = m.take(8);
      m.wasm.ty_map_remove(result, this.change(), obstacle$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** The handles of the obstacles and polygons. */
  obstacles(): o.List<Handle> {
    return this.view<o.List<Handle>>("ty_map_obstacles") ??
      this.addView("ty_map_obstacles", 8, m.wasm.ty_map_obstacles, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 8, readHandle));
  }

  /**
   * Reads a wall or a circle. Fails with ErrorCode.StaleHandle, or ErrorCode.Argument for a
   * polygon.
   */
  getObstacle(obstacle: Handle, into?: Obstacle): Obstacle {
    const mark = m.mark();
    try {
      const obstacle$ = m.take(8);
      writeHandle(obstacle$, obstacle, "obstacle");
      const out$ = m.take(20);
      const result = m.take(8);
      m.wasm.ty_map_get_obstacle(result, this.pointer, obstacle$, out$);
      m.check(result);
      return readObstacle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Reads a polygon's points, to the nearest 1/1024 m and perhaps in the other order round
   * it. A wall or a circle has none. Fails with ErrorCode.StaleHandle, or ErrorCode.Full if
   * there are more than `capacity`; MAP_MAX_POLYGON_POINTS is always enough.
   */
  getPolygon(obstacle: Handle, capacity: number, into?: Vec2[]): Vec2[] {
    const mark = m.mark();
    try {
      const obstacle$ = m.take(8);
      writeHandle(obstacle$, obstacle, "obstacle");
      const room = m.whole(capacity, "capacity");
      const points$ = m.reserve(room * 8);
      const count$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_map_get_polygon(result, this.pointer, obstacle$, points$, room, count$);
      m.check(result);
      return m.readItems(points$, m.getU32(count$), 8, readVec2, into);
    } finally {
      m.release(mark);
    }
  }

  /** The grid. */
  cells(): MapView {
    return this.view<MapView>("ty_map_cells") ??
      this.addView("ty_map_cells", 32, m.wasm.ty_map_cells, (live) => new MapView(live));
  }

  /**
   * Finds the quickest way for a body of `radius` metres, from 0, on which it touches no
   * wall. Fails with ErrorCode.Argument, or ErrorCode.NoSolution if the body does not fit at
   * an end or there is no way.
   */
  route(from: Vec2, to: Vec2, radius: number): Route {
    const mark = m.mark();
    try {
      const from$ = m.take(8);
      writeVec2(from$, from, "from");
      const to$ = m.take(8);
      writeVec2(to$, to, "to");
      const out$ = m.take(16);
      const result = m.take(8);
      m.wasm.ty_map_route(result, this.change(), from$, to$, m.real(radius, "radius"), out$);
      m.check(result);
      return readRoute(out$);
    } finally {
      m.release(mark);
    }
  }

  /** GroundMap.route, which gives undefined in place of ErrorCode.NoSolution. */
  tryRoute(from: Vec2, to: Vec2, radius: number): Route | undefined {
    const mark = m.mark();
    try {
      const from$ = m.take(8);
      writeVec2(from$, from, "from");
      const to$ = m.take(8);
      writeVec2(to$, to, "to");
      const out$ = m.take(16);
      const result = m.take(8);
      m.wasm.ty_map_route(result, this.change(), from$, to$, m.real(radius, "radius"), out$);
      if (m.getI32(result) === ErrorCode.NoSolution) return undefined;
      m.check(result);
      return readRoute(out$);
    } finally {
      m.release(mark);
    }
  }

  /**
   * The place nearest to `to` that a body at `from` can walk to: `to` itself if there is a
   * way. A body that does not fit at `from` starts from the nearest place where it does.
   * Fails with ErrorCode.Argument, or ErrorCode.NoSolution if it fits nowhere.
   */
  nearestReachable(from: Vec2, to: Vec2, radius: number, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const from$ = m.take(8);
      writeVec2(from$, from, "from");
      const to$ = m.take(8);
      writeVec2(to$, to, "to");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_map_nearest_reachable(result, this.change(), from$, to$, m.real(radius, "radius"), out$);
      m.check(result);
      return readVec2(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /** GroundMap.nearestReachable, which gives undefined in place of ErrorCode.NoSolution. */
  tryNearestReachable(from: Vec2, to: Vec2, radius: number, into?: Vec2): Vec2 | undefined {
    const mark = m.mark();
    try {
      const from$ = m.take(8);
      writeVec2(from$, from, "from");
      const to$ = m.take(8);
      writeVec2(to$, to, "to");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_map_nearest_reachable(result, this.change(), from$, to$, m.real(radius, "radius"), out$);
      if (m.getI32(result) === ErrorCode.NoSolution) return undefined;
      m.check(result);
      return readVec2(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Whether a body can go straight from one point to the other and touch no wall. With a
   * radius of zero it is a line of sight, and with one point twice it is whether the body
   * fits there.
   */
  isClear(from: Vec2, to: Vec2, radius: number): boolean {
    const mark = m.mark();
    try {
      const from$ = m.take(8);
      writeVec2(from$, from, "from");
      const to$ = m.take(8);
      writeVec2(to$, to, "to");
      const result = m.wasm.ty_map_is_clear(this.pointer, from$, to$, m.real(radius, "radius"));
      return result !== 0;
    } finally {
      m.release(mark);
    }
  }

  /**
   * The share of its top speed, from 0 to 1, that the cell under a point allows. Obstacles
   * do not count.
   */
  speed(point: Vec2): number {
    const mark = m.mark();
    try {
      const point$ = m.take(8);
      writeVec2(point$, point, "point");
      const result = m.wasm.ty_map_speed(this.pointer, point$);
      return result;
    } finally {
      m.release(mark);
    }
  }

  /** The ground's height, blended between the cells' centres and level beyond the outermost. */
  height(point: Vec2): number {
    const mark = m.mark();
    try {
      const point$ = m.take(8);
      writeVec2(point$, point, "point");
      const result = m.wasm.ty_map_height(this.pointer, point$);
      return result;
    } finally {
      m.release(mark);
    }
  }

  /**
   * Undefined if a segment misses the ground, or else the share of the way, from 0 to 1, at
   * which it first does. One that starts below the ground meets it at 0.
   */
  hitsGround(from: Vec3, to: Vec3): { share: number } | undefined {
    const mark = m.mark();
    try {
      const from$ = m.take(12);
      writeVec3(from$, from, "from");
      const to$ = m.take(12);
      writeVec3(to$, to, "to");
      const share$ = m.take(4);
      const result = m.wasm.ty_map_hits_ground(this.pointer, from$, to$, share$);
      if (result === 0) return undefined;
      return { share: m.getF32(share$) };
    } finally {
      m.release(mark);
    }
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_map_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_map_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one of the same grid, whose handles are then valid.
   * Fails with ErrorCode.BadSave, or ErrorCode.Full if it does not fit.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_map_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** A hash of all that a save holds, for checking that two runs agree. */
  hash(): bigint {
    const result = m.wasm.ty_map_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }
}

/**
 * Round bodies on the ground that walk to their slots, round each other and round
 * obstacles. Bodies that start apart never overlap by more than 5% of their width (with
 * radii within a factor of ten), and nobody passes 1.25 times their speed unless
 * Crowd.push sends them. Friends make way for each other; enemies block and push. A crowd
 * in which nobody is steered comes to rest, on its slots if it can, and then costs almost
 * nothing. Results never depend on threads or SIMD width. To march in formation, use a
 * Company.
 */
export class Crowd extends o.NativeObject {
  /** The capacity that it was made with. */
  readonly capacity: number;

  /**
   * Takes all the memory that the crowd will ever need. Fails with ErrorCode.Argument or
   * ErrorCode.Memory. By default: room for 4,096 units and no obstacles, turning at 10
   * radians a second.
   */
  constructor(def: CrowdDef = {}) {
    super("Crowd");
    const mark = m.mark();
    try {
      const at = m.take(40);
      writeCrowdDef(at, def, "options");
      this.create(m.wasm.ty_crowd_create, m.wasm.ty_crowd_destroy, at, [def.map]);
      this.capacity = m.getI32(at);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Adds a unit. If it overlaps others they walk apart. Until a unit is removed, handles
   * have the indices 0, 1, 2 and so on. Fails with ErrorCode.Argument or ErrorCode.Full.
   */
  add(def: Init<UnitDef>, into?: Handle): Handle {
    const mark = m.mark();
    try {
      const def$ = m.take(40);
      writeUnitDef(def$, def, "def");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_crowd_add(result, this.change(), def$, out$);
      m.check(result);
      return readHandle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /** Removes a unit, from its company too. Fails with ErrorCode.StaleHandle. */
  remove(unit: Handle): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_remove(result, this.change(), unit$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Removes every unit and obstacle, so that all later results are those of a new crowd. Old
   * handles turn stale.
   */
  clear(): void {
    m.wasm.ty_crowd_clear(this.change());
  }

  /**
   * Sends a unit to `slot`, to face along `facing` once there; a zero `facing` leaves it
   * facing the way it came. It is cheap enough to call on every step, and repeating the
   * present values does nothing. Fails with ErrorCode.StaleHandle or ErrorCode.Argument.
   */
  send(unit: Handle, slot: Vec2, facing?: Vec2): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const slot$ = m.take(8);
      writeVec2(slot$, slot, "slot");
      const facing$ = m.take(8);
      if (facing) writeVec2(facing$, facing, "facing");
      const result = m.take(8);
      m.wasm.ty_crowd_send(result, this.change(), unit$, slot$, facing$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Has a unit walk at `velocity`, or as near to that as its speed allows, until it is sent,
   * placed or steered again. Bodies and walls stop it, but it takes no route. Its slot rides
   * one second ahead of it. A zero `facing` has it face the way it goes. Fails with
   * ErrorCode.StaleHandle or ErrorCode.Argument.
   */
  steer(unit: Handle, velocity: Vec2, facing?: Vec2): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const velocity$ = m.take(8);
      writeVec2(velocity$, velocity, "velocity");
      const facing$ = m.take(8);
      if (facing) writeVec2(facing$, facing, "facing");
      const result = m.take(8);
      m.wasm.ty_crowd_steer(result, this.change(), unit$, velocity$, facing$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Puts a unit at rest at `position`, which becomes its slot. A zero `facing` keeps the one
   * it has. If it overlaps others they walk apart. Fails with ErrorCode.StaleHandle or
   * ErrorCode.Argument.
   */
  place(unit: Handle, position: Vec2, facing?: Vec2): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const position$ = m.take(8);
      writeVec2(position$, position, "position");
      const facing$ = m.take(8);
      if (facing) writeVec2(facing$, facing, "facing");
      const result = m.take(8);
      m.wasm.ty_crowd_place(result, this.change(), unit$, position$, facing$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Adds `impulse` over the unit's mass to its velocity. It reels, slowing by 8 metres a
   * second squared or its own acceleration if that is less, and then goes back to its slot.
   * Bodies and walls stop it. Fails with ErrorCode.StaleHandle or ErrorCode.Argument.
   */
  push(unit: Handle, impulse: Vec2): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const impulse$ = m.take(8);
      writeVec2(impulse$, impulse, "impulse");
      const result = m.take(8);
      m.wasm.ty_crowd_push(result, this.change(), unit$, impulse$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Sets whether a unit holds its ground. One that does still walks to its slot; there it
   * makes way for no friend, and braces against enemies with 2.5 times its mass. Fails with
   * ErrorCode.StaleHandle.
   */
  hold(unit: Handle, hold: boolean): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_hold(result, this.change(), unit$, m.bit(hold, "hold"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Changes a unit's speed at any time. This and the five below take the values that UnitDef
   * does, and fail with ErrorCode.StaleHandle or ErrorCode.Argument.
   */
  setSpeed(unit: Handle, speed: number): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_set_speed(result, this.change(), unit$, m.real(speed, "speed"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Changes a unit's radius. If it then overlaps others they walk apart. */
  setRadius(unit: Handle, radius: number): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_set_radius(result, this.change(), unit$, m.real(radius, "radius"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Moves a unit to another team. */
  setTeam(unit: Handle, team: number): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_set_team(result, this.change(), unit$, m.whole(team, "team"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Changes a unit's mass. */
  setMass(unit: Handle, mass: number): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_set_mass(result, this.change(), unit$, m.real(mass, "mass"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Changes a unit's acceleration. */
  setAcceleration(unit: Handle, acceleration: number): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_set_acceleration(result, this.change(), unit$, m.real(acceleration, "acceleration"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Changes a unit's tag. */
  setTag(unit: Handle, tag: number): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_crowd_set_tag(result, this.change(), unit$, m.whole(tag, "tag"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces all the obstacles with a copy of these; a count of zero clears them. Units that
   * are caught inside one walk out. Routes are worked out afresh, so it is not for every
   * step. Fails with ErrorCode.Full if their number passes the capacity, or
   * ErrorCode.Argument.
   */
  setObstacles(obstacles: ArrayLike<Init<Obstacle>>): void {
    const mark = m.mark();
    try {
      const obstacles$ = m.putItems(obstacles, 20, writeObstacle, "obstacles");
      const result = m.take(8);
      m.wasm.ty_crowd_set_obstacles(result, this.change(), obstacles$, obstacles.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Advances by `dt` seconds, from 0 to CROWD_MAX_STEP. A long step is cut into short ones,
   * so its cost follows its length. Fails with ErrorCode.Argument.
   */
  step(dt: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_crowd_step(result, this.change(), m.real(dt, "dt"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * The last step's arrivals and first contacts. A unit has at most one in a step; if it has
   * both, the arrival comes in the next.
   */
  events(): o.List<UnitEvent> {
    return this.view<o.List<UnitEvent>>("ty_crowd_events") ??
      this.addView("ty_crowd_events", 8, m.wasm.ty_crowd_events, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 20, readUnitEvent));
  }

  /** Copies out one unit. Fails with ErrorCode.StaleHandle. */
  get(unit: Handle, into?: Unit): Unit {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const out$ = m.take(64);
      const result = m.take(8);
      m.wasm.ty_crowd_get(result, this.pointer, unit$, out$);
      m.check(result);
      return readUnit(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /** Crowd.get, which gives undefined in place of ErrorCode.StaleHandle. */
  tryGet(unit: Handle, into?: Unit): Unit | undefined {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const out$ = m.take(64);
      const result = m.take(8);
      m.wasm.ty_crowd_get(result, this.pointer, unit$, out$);
      if (m.getI32(result) === ErrorCode.StaleHandle) return undefined;
      m.check(result);
      return readUnit(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /** The units' arrays. */
  units(): CrowdView {
    return this.view<CrowdView>("ty_crowd_units") ??
      this.addView("ty_crowd_units", 68, m.wasm.ty_crowd_units, (live) => new CrowdView(live));
  }

  /** Counts the units, in one quick pass over them. */
  inspect(into?: CrowdCensus): CrowdCensus {
    const mark = m.mark();
    try {
      const result = m.take(20);
      m.wasm.ty_crowd_inspect(result, this.pointer);
      return readCrowdCensus(result, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * The deepest overlap of two bodies now, as a fraction of the sum of their radii. It
   * searches the whole crowd, at about the cost of a step, and changes no later result.
   */
  worstOverlap(): number {
    const result = m.wasm.ty_crowd_worst_overlap(this.change());
    return result;
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_crowd_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_crowd_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one, whose handles are then valid. Load the def's map
   * before this, and the companies after it. Fails with ErrorCode.BadSave, or ErrorCode.Full
   * if it does not fit.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_crowd_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * A hash of all that can affect a later step, for checking that two runs agree. A def's
   * map has a hash of its own.
   */
  hash(): bigint {
    const result = m.wasm.ty_crowd_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }

  /**
   * Finds the unit nearest to a point, within `range` metres, which may be Infinity. Fails
   * with ErrorCode.Argument.
   */
  nearest(point: Vec2, range: number, filter?: Init<UnitFilter>, into?: FoundUnit): FoundUnit {
    const mark = m.mark();
    try {
      const point$ = m.take(8);
      writeVec2(point$, point, "point");
      const filter$ = m.take(16);
      if (filter) writeUnitFilter(filter$, filter, "filter");
      const out$ = m.take(12);
      const result = m.take(8);
      m.wasm.ty_crowd_nearest(result, this.change(), point$, m.real(range, "range"), filter$, out$);
      m.check(result);
      return readFoundUnit(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Lists the units within `range` metres of a point, nearest first. If there are more than
   * `capacity`, it keeps the nearest. Fails with ErrorCode.Argument.
   */
  within(point: Vec2, range: number, filter: Init<UnitFilter>, capacity = this.capacity, into?: FoundUnit[]): FoundUnit[] {
    const mark = m.mark();
    try {
      const point$ = m.take(8);
      writeVec2(point$, point, "point");
      const filter$ = m.take(16);
      writeUnitFilter(filter$, filter, "filter");
      const room = m.whole(capacity, "capacity");
      const units$ = m.reserve(room * 12);
      const count$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_crowd_within(result, this.change(), point$, m.real(range, "range"), filter$, units$, room, count$);
      m.check(result);
      return m.readItems(units$, m.getU32(count$), 12, readFoundUnit, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Finds the first body that a circle touches on its way between two points, and how far it
   * has then gone. A `radius` of 0 makes it a line. Fails with ErrorCode.Argument.
   */
  cast(from: Vec2, to: Vec2, radius: number, filter?: Init<UnitFilter>, into?: FoundUnit): FoundUnit {
    const mark = m.mark();
    try {
      const from$ = m.take(8);
      writeVec2(from$, from, "from");
      const to$ = m.take(8);
      writeVec2(to$, to, "to");
      const filter$ = m.take(16);
      if (filter) writeUnitFilter(filter$, filter, "filter");
      const out$ = m.take(12);
      const result = m.take(8);
      m.wasm.ty_crowd_cast(result, this.change(), from$, to$, m.real(radius, "radius"), filter$, out$);
      m.check(result);
      return readFoundUnit(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Finds every unit's nearest enemy within `range` metres, far sooner than a call for each
   * would. Each answer goes to `enemies` at its unit's handle index, so it needs the crowd's
   * capacity. Fails with ErrorCode.Argument.
   */
  nearestEnemies(range: number, count = this.capacity, into?: FoundUnit[]): FoundUnit[] {
    const mark = m.mark();
    try {
      const room = m.whole(count, "count");
      const enemies$ = m.take(room * 12);
      const result = m.take(8);
      m.wasm.ty_crowd_nearest_enemies(result, this.change(), m.real(range, "range"), enemies$, room);
      m.check(result);
      return m.readItems(enemies$, room, 12, readFoundUnit, into);
    } finally {
      m.release(mark);
    }
  }
}

/**
 * Units of a crowd that keep a formation: the company decides who takes which slot,
 * carries the slots in a frame that marches and wheels, and closes ranks as units come and
 * go. Among walls it finds a way for its whole width, or folds into a column and opens out
 * again. A crowd may hold several companies and loose units. Companies of one team take
 * turns in a narrow way, and in the open they pass through each other in lanes. On each
 * tick, step every company and then the crowd.
 */
export class Company extends o.NativeObject {
  /** The capacity that it was made with. */
  readonly capacity: number;

  /**
   * Makes a company with no members and no slots. Fails with ErrorCode.Argument or
   * ErrorCode.Memory. By default: a capacity of 4,096, at the origin, with `front` and
   * facing both -Z so that slots lie on the ground as given, a pace of 0.85 and
   * ASSIGNMENT_TICK_BUDGET.
   */
  constructor(def: CompanyDef) {
    super("Company");
    const mark = m.mark();
    try {
      const at = m.take(64);
      writeCompanyDef(at, def, "options");
      this.create(m.wasm.ty_company_create, m.wasm.ty_company_destroy, at, [def.crowd]);
      this.capacity = m.getI32(at + 4);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Lets every member go, forgets the shape and puts the frame back where it started, so
   * that all later results are those of a new company.
   */
  clear(): void {
    m.wasm.ty_company_clear(this.change());
  }

  /**
   * Makes a unit the last member, with role 0. While it holds a slot, leave Crowd.send to
   * the company. Fails with ErrorCode.StaleHandle, ErrorCode.Full, or ErrorCode.Argument if
   * it is in a company already.
   */
  enlist(unit: Handle): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_company_enlist(result, this.change(), unit$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Lets a member go. It stays in the crowd, bound for its last slot. Fails with
   * ErrorCode.StaleHandle, or ErrorCode.Argument if it is not a member.
   */
  dismiss(unit: Handle): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_company_dismiss(result, this.change(), unit$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Gives a member a role, so that it takes a slot of that role. Fails with
   * ErrorCode.StaleHandle, or ErrorCode.Argument if it is not a member or the role is out of
   * range.
   */
  setRole(unit: Handle, role: number): void {
    const mark = m.mark();
    try {
      const unit$ = m.take(8);
      writeHandle(unit$, unit, "unit");
      const result = m.take(8);
      m.wasm.ty_company_set_role(result, this.change(), unit$, m.whole(role, "role"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Takes a copy of a new shape, in metres from the frame's position. With more slots than
   * members the rearmost stay empty (in order: the last). With fewer, the spare members halt
   * where they are, or beside any slot that is there. Until the new matching is known,
   * members keep to their old slots; then they pace themselves to arrive together. Repeating
   * the present shape and matching does nothing. Fails with ErrorCode.Full if their number
   * passes the capacity, or ErrorCode.Argument.
   */
  form(slots: ArrayLike<Vec2>, matching: CompanyMatching = 0): void {
    const mark = m.mark();
    try {
      const slots$ = m.putItems(slots, 8, writeVec2, "slots");
      const result = m.take(8);
      m.wasm.ty_company_form(result, this.change(), slots$, slots.length, m.whole(matching, "matching"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Company.form with a role for each slot, or empty for role 0. Members take the foremost
   * slots of their own role; only those left over take the empty slots of another.
   * CompanyMatching.InOrder ignores roles.
   */
  formRoles(slots: ArrayLike<Vec2>, roles: ArrayLike<number>, matching: CompanyMatching = 0): void {
    const mark = m.mark();
    try {
      const slots$ = m.putItems(slots, 8, writeVec2, "slots");
      m.checkExactly(roles, slots.length, "roles");
      const roles$ = m.putNumbers(Uint8Array, roles, "roles");
      const result = m.take(8);
      m.wasm.ty_company_form_roles(result, this.change(), slots$, roles$, slots.length, m.whole(matching, "matching"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Changes the def's `pace`, at any time. Fails with ErrorCode.Argument. */
  setPace(pace: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_company_set_pace(result, this.change(), m.real(pace, "pace"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Drops any other orders, and marches the frame to `order`, or to the nearest place that
   * can be reached. On a long way the company faces where it is going, and at the end it
   * faces as told; a zero facing means the way that it came. Members keep their slots,
   * except that with CompanyMatching.Nearest a turn of over 135 degrees starts with an
   * about-turn and a fresh matching, so that a symmetric shape turns on the spot, and a
   * column that is formed from a flank or turned back fills the slots in the order of
   * arriving. To follow a moving anchor, call it on every step. Slots that would leave the
   * world stop at its edge. Fails with ErrorCode.Argument.
   */
  order(order: Init<Frame>): void {
    const mark = m.mark();
    try {
      const order$ = m.take(16);
      writeFrame(order$, order, "order");
      const result = m.take(8);
      m.wasm.ty_company_order(result, this.change(), order$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Adds an order after those in hand, the last of which becomes a waypoint: the company
   * passes it with no halt, facing any way. Fails with ErrorCode.Full or ErrorCode.Argument.
   */
  queue(order: Init<Frame>): void {
    const mark = m.mark();
    try {
      const order$ = m.take(16);
      writeFrame(order$, order, "order");
      const result = m.take(8);
      m.wasm.ty_company_queue(result, this.change(), order$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Orders several companies of one crowd as one body, whose middle goes to `order` and
   * whose layout turns with its facing. They march at the slowest one's pace, and arrive
   * together. Fails with ErrorCode.Argument.
   */
  static orderTogether(companies: ArrayLike<Company>, order: Init<Frame>): void {
    const mark = m.mark();
    try {
      const companies$ = o.putObjects(companies, Company, "companies");
      const order$ = m.take(16);
      writeFrame(order$, order, "order");
      const result = m.take(8);
      m.wasm.ty_company_order_together(result, companies$, companies.length, order$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * The same, after the orders that they have. Fails with ErrorCode.Full or
   * ErrorCode.Argument.
   */
  static queueTogether(companies: ArrayLike<Company>, order: Init<Frame>): void {
    const mark = m.mark();
    try {
      const companies$ = o.putObjects(companies, Company, "companies");
      const order$ = m.take(16);
      writeFrame(order$, order, "order");
      const result = m.take(8);
      m.wasm.ty_company_queue_together(result, companies$, companies.length, order$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Puts the frame at `frame` at once, and drops all orders. Members keep their slots and
   * walk there. Fails with ErrorCode.Argument.
   */
  place(frame: Init<Frame>): void {
    const mark = m.mark();
    try {
      const frame$ = m.take(16);
      writeFrame(frame$, frame, "frame");
      const result = m.take(8);
      m.wasm.ty_company_place(result, this.change(), frame$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Moves the frame by `dt` seconds, from 0 to CROWD_MAX_STEP, spends one budget on
   * matching, and sends the members to their slots. Fails with ErrorCode.Argument.
   */
  step(dt: number): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_company_step(result, this.change(), m.real(dt, "dt"));
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Where a point in the slots' coordinates lies on the ground when the company stands at
   * `frame`.
   */
  toGround(frame: Init<Frame>, point: Vec2, into?: Vec2): Vec2 {
    const mark = m.mark();
    try {
      const frame$ = m.take(16);
      writeFrame(frame$, frame, "frame");
      const point$ = m.take(8);
      writeVec2(point$, point, "point");
      const result = m.take(8);
      m.wasm.ty_company_to_ground(result, this.pointer, frame$, point$);
      return readVec2(result, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * The line that the company is following, as far as its next change of shape, for drawing.
   * It is empty while the company is halted.
   */
  route(): o.List<Vec2> {
    return this.view<o.List<Vec2>>("ty_company_route") ??
      this.addView("ty_company_route", 8, m.wasm.ty_company_route, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 8, readVec2));
  }

  /**
   * The members in order of joining. Those who were dismissed or removed drop out at the
   * next step.
   */
  members(): o.List<Member> {
    return this.view<o.List<Member>>("ty_company_members") ??
      this.addView("ty_company_members", 8, m.wasm.ty_company_members, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 16, readMember));
  }

  /** How the company stands, from one quick pass over the crowd. */
  inspect(into?: CompanyReport): CompanyReport {
    const mark = m.mark();
    try {
      const result = m.take(76);
      m.wasm.ty_company_inspect(result, this.pointer);
      return readCompanyReport(result, into);
    } finally {
      m.release(mark);
    }
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_company_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_company_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one. Load the map and the crowd first, and then every
   * company, in any order. Fails with ErrorCode.BadSave, or ErrorCode.Full if it does not
   * fit.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_company_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** A hash of all that a save holds, for checking that two runs agree. */
  hash(): bigint {
    const result = m.wasm.ty_company_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }
}

/**
 * Points that fly under gravity, wind and drag, and hit discs and planes at any speed.
 * Without drag the path is the exact parabola, whatever the steps. Hits are found on the
 * curved path, not on its chords.
 */
export class Projectiles extends o.NativeObject {
  /** The capacity that it was made with. */
  readonly capacity: number;

  /** Makes a set with nothing in flight. Fails with ErrorCode.Argument or ErrorCode.Memory. */
  constructor(def: ProjectilesDef = {}) {
    super("Projectiles");
    const mark = m.mark();
    try {
      const at = m.take(16);
      writeProjectilesDef(at, def, "options");
      this.create(m.wasm.ty_projectiles_create, m.wasm.ty_projectiles_destroy, at, []);
      this.capacity = m.getI32(at);
    } finally {
      m.release(mark);
    }
  }

  /** Launches a copy of `shot`. Fails with ErrorCode.Argument or ErrorCode.Full. */
  add(shot: Init<Projectile>, into?: Handle): Handle {
    const mark = m.mark();
    try {
      const shot$ = m.take(84);
      writeProjectile(shot$, shot, "shot");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_projectiles_add(result, this.change(), shot$, out$);
      m.check(result);
      return readHandle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /** Ends a flight and reports no hit. Fails with ErrorCode.StaleHandle. */
  remove(handle: Handle): void {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const result = m.take(8);
      m.wasm.ty_projectiles_remove(result, this.change(), handle$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Removes every projectile. */
  clear(): void {
    m.wasm.ty_projectiles_clear(this.change());
  }

  /**
   * Changes the velocity of the air around one projectile, for gusts. Fails with
   * ErrorCode.Argument or ErrorCode.StaleHandle.
   */
  setAir(handle: Handle, air: Vec3): void {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const air$ = m.take(12);
      writeVec3(air$, air, "air");
      const result = m.take(8);
      m.wasm.ty_projectiles_set_air(result, this.change(), handle$, air$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Reads where a projectile is and how it moves. Fails with ErrorCode.StaleHandle. */
  get(handle: Handle, into?: { position: Vec3; velocity: Vec3 }): { position: Vec3; velocity: Vec3 } {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const position$ = m.take(12);
      const velocity$ = m.take(12);
      const result = m.take(8);
      m.wasm.ty_projectiles_get(result, this.pointer, handle$, position$, velocity$);
      m.check(result);
      return { position: readVec3(position$, into?.position), velocity: readVec3(velocity$, into?.velocity) };
    } finally {
      m.release(mark);
    }
  }

  /** Projectiles.get, which gives undefined in place of ErrorCode.StaleHandle. */
  tryGet(handle: Handle, into?: { position: Vec3; velocity: Vec3 }): { position: Vec3; velocity: Vec3 } | undefined {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const position$ = m.take(12);
      const velocity$ = m.take(12);
      const result = m.take(8);
      m.wasm.ty_projectiles_get(result, this.pointer, handle$, position$, velocity$);
      if (m.getI32(result) === ErrorCode.StaleHandle) return undefined;
      m.check(result);
      return { position: readVec3(position$, into?.position), velocity: readVec3(velocity$, into?.velocity) };
    } finally {
      m.release(mark);
    }
  }

  /**
   * Flies every projectile for `dt` seconds. Each ends at the first of the surfaces that it
   * meets and is removed, so it hits once. Fails with ErrorCode.Argument if `dt` is negative
   * or not finite, or a surface is not valid.
   */
  step(dt: number, surfaces: ArrayLike<Init<Surface>> = []): void {
    const mark = m.mark();
    try {
      const surfaces$ = m.putItems(surfaces, 40, writeSurface, "surfaces");
      const result = m.take(8);
      m.wasm.ty_projectiles_step(result, this.change(), m.real(dt, "dt"), surfaces$, surfaces.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** The same among units and over a map's ground, which are met on chords of up to 1/30 s. */
  stepAmong(dt: number, targets: Targets): void {
    const mark = m.mark();
    try {
      const targets$ = m.take(24);
      writeTargets(targets$, targets, "targets");
      const result = m.take(8);
      m.wasm.ty_projectiles_step_among(result, this.change(), m.real(dt, "dt"), targets$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** The flights that ended in the last step. */
  hits(): o.List<Hit> {
    return this.view<o.List<Hit>>("ty_projectiles_hits") ??
      this.addView("ty_projectiles_hits", 8, m.wasm.ty_projectiles_hits, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 64, readHit));
  }

  /**
   * One segment for each projectile that flew in the last step, for drawing or for your own
   * collision.
   */
  segments(): o.List<Segment> {
    return this.view<o.List<Segment>>("ty_projectiles_segments") ??
      this.addView("ty_projectiles_segments", 8, m.wasm.ty_projectiles_segments, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 36, readSegment));
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_projectiles_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_projectiles_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one, whose handles are then valid. Fails with
   * ErrorCode.BadSave, or ErrorCode.Full if it does not fit.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_projectiles_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** A hash of all that a save holds, for checking that two runs agree. */
  hash(): bigint {
    const result = m.wasm.ty_projectiles_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }
}

/**
 * Spheres and upright cylinders that report when they begin and stop touching. Nothing is
 * pushed: you move the shapes, step, and read the events. For any pair, enters and exits
 * alternate, starting with an enter. Shapes that only just meet are touching.
 */
export class Triggers extends o.NativeObject {
  /** The capacity that it was made with. */
  readonly capacity: number;

  /** Makes a set with no shapes. Fails with ErrorCode.Argument or ErrorCode.Memory. */
  constructor(def: TriggersDef = {}) {
    super("Triggers");
    const mark = m.mark();
    try {
      const at = m.take(24);
      writeTriggersDef(at, def, "options");
      this.create(m.wasm.ty_triggers_create, m.wasm.ty_triggers_destroy, at, []);
      this.capacity = m.getI32(at);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Adds a shape. The next step reports what it touches. Fails with ErrorCode.Argument or
   * ErrorCode.Full.
   */
  add(shape: Init<Trigger>, into?: Handle): Handle {
    const mark = m.mark();
    try {
      const shape$ = m.take(36);
      writeTrigger(shape$, shape, "shape");
      const out$ = m.take(8);
      const result = m.take(8);
      m.wasm.ty_triggers_add(result, this.change(), shape$, out$);
      m.check(result);
      return readHandle(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Removes a shape. The next step reports an exit for all that it touched. Fails with
   * ErrorCode.StaleHandle.
   */
  remove(handle: Handle): void {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const result = m.take(8);
      m.wasm.ty_triggers_remove(result, this.change(), handle$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** Removes every shape and reports no exits. */
  clear(): void {
    m.wasm.ty_triggers_clear(this.change());
  }

  /**
   * Has the next step sweep the shape in a straight line to `position`, so that it meets all
   * that lies between. Fails with ErrorCode.Argument or ErrorCode.StaleHandle.
   */
  move(handle: Handle, position: Vec3): void {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const position$ = m.take(12);
      writeVec3(position$, position, "position");
      const result = m.take(8);
      m.wasm.ty_triggers_move(result, this.change(), handle$, position$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Teleports the shape, so that it meets nothing on the way, and drops any move since the
   * last step. Fails with ErrorCode.Argument or ErrorCode.StaleHandle.
   */
  place(handle: Handle, position: Vec3): void {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const position$ = m.take(12);
      writeVec3(position$, position, "position");
      const result = m.take(8);
      m.wasm.ty_triggers_place(result, this.change(), handle$, position$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Reads a shape, with the position that it was last given. Fails with
   * ErrorCode.StaleHandle.
   */
  get(handle: Handle, into?: Trigger): Trigger {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const out$ = m.take(36);
      const result = m.take(8);
      m.wasm.ty_triggers_get(result, this.pointer, handle$, out$);
      m.check(result);
      return readTrigger(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /** Triggers.get, which gives undefined in place of ErrorCode.StaleHandle. */
  tryGet(handle: Handle, into?: Trigger): Trigger | undefined {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const out$ = m.take(36);
      const result = m.take(8);
      m.wasm.ty_triggers_get(result, this.pointer, handle$, out$);
      if (m.getI32(result) === ErrorCode.StaleHandle) return undefined;
      m.check(result);
      return readTrigger(out$, into);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Gives a shape another size, kind, layers, mask or tag at once, and moves it as
   * Triggers.move does. Pairs that touch both before and after report nothing. Fails with
   * ErrorCode.Argument or ErrorCode.StaleHandle. Fields that are left out stay as they are.
   */
  set(handle: Handle, shape: Init<Trigger>): void {
    const mark = m.mark();
    try {
      const handle$ = m.take(8);
      writeHandle(handle$, handle, "handle");
      const shape$ = m.take(36);
      m.wasm.ty_triggers_get(m.take(8), this.pointer, handle$, shape$);
      writeTrigger(shape$, shape, "shape", false);
      const result = m.take(8);
      m.wasm.ty_triggers_set(result, this.change(), handle$, shape$);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * Carries out the moves and finds the events. If there are more than `maxEvents`, the next
   * steps report the rest, in order, and later changes wait until they have.
   */
  step(): void {
    const mark = m.mark();
    try {
      const result = m.take(8);
      m.wasm.ty_triggers_step(result, this.change());
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /**
   * The enters and exits of the last step, in the order that they happened. Exits from
   * removing, placing and setting come first.
   */
  events(): o.List<TriggerEvent> {
    return this.view<o.List<TriggerEvent>>("ty_triggers_events") ??
      this.addView("ty_triggers_events", 8, m.wasm.ty_triggers_events, (live) => new o.List(live, 0, (at) => m.getI32(at + 4), 32, readTriggerEvent));
  }

  /**
   * Whether events are left over from a step that had more than `maxEvents`. To get them
   * within one tick, step and read until this is false.
   */
  pending(): boolean {
    const result = m.wasm.ty_triggers_pending(this.pointer);
    return result !== 0;
  }

  /** A save of its state, for `load`. */
  save(): Uint8Array {
    const mark = m.mark();
    try {
      const room = o.saveSize(m.wasm.ty_triggers_save, this.pointer);
      const bytes$ = m.reserve(room * 1);
      const size$ = m.take(4);
      const result = m.take(8);
      m.wasm.ty_triggers_save(result, this.pointer, bytes$, room, size$);
      m.check(result);
      return m.copyNumbers(Uint8Array, bytes$, m.getU32(size$));
    } finally {
      m.release(mark);
    }
  }

  /**
   * Replaces the state with a saved one, whose handles are then valid. Fails with
   * ErrorCode.BadSave, or ErrorCode.Full if it does not fit.
   */
  load(bytes: Bytes): void {
    const mark = m.mark();
    try {
      bytes = m.asBytes(bytes);
      const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
      const result = m.take(8);
      m.wasm.ty_triggers_load(result, this.change(), bytes$, bytes.length);
      m.check(result);
    } finally {
      m.release(mark);
    }
  }

  /** A hash of all that a save holds, for checking that two runs agree. */
  hash(): bigint {
    const result = m.wasm.ty_triggers_hash(this.pointer);
    return BigInt.asUintN(64, result);
  }
}

/**
 * The curve at `t`: exactly 0 up to t = 0, and exactly 1 from t = 1. Never fails: NaN
 * gives 0, and an unknown easing is linear.
 */
export function ease(easing: Easing, t: number): number {
  const result = m.wasm.ty_ease(m.whole(easing, "easing"), m.real(t, "t"));
  return result;
}

/**
 * Goes from `from` to `to` in `duration` seconds. With equal ends it is a pause in a
 * sequence.
 */
export function tween(from: Vec3, to: Vec3, duration: number, easing: Easing, into?: Motion): Motion {
  const mark = m.mark();
  try {
    const from$ = m.take(12);
    writeVec3(from$, from, "from");
    const to$ = m.take(12);
    writeVec3(to$, to, "to");
    const result = m.take(44);
    m.wasm.ty_tween(result, from$, to$, m.real(duration, "duration"), m.whole(easing, "easing"));
    return readMotion(result, into);
  } finally {
    m.release(mark);
  }
}

/**
 * Swings about zero `frequency` times a second, and dies away in `duration` seconds:
 * amplitude * (1 - t / duration)^2 * sin(2 pi * frequency * t). If the steps are too long
 * to show that frequency, it makes 0.4 of a swing in each.
 */
export function shake(amplitude: Vec3, frequency: number, duration: number, into?: Motion): Motion {
  const mark = m.mark();
  try {
    const amplitude$ = m.take(12);
    writeVec3(amplitude$, amplitude, "amplitude");
    const result = m.take(44);
    m.wasm.ty_shake(result, amplitude$, m.real(frequency, "frequency"), m.real(duration, "duration"));
    return readMotion(result, into);
  } finally {
    m.release(mark);
  }
}

/** The action, run `repeats` more times or FOREVER, each from its start. */
export function repeat(action: Init<Motion>, repeats: number, into?: Motion): Motion {
  const mark = m.mark();
  try {
    const action$ = m.take(44);
    writeMotion(action$, action, "action");
    const result = m.take(44);
    m.wasm.ty_repeat(result, action$, m.whole(repeats, "repeats"));
    return readMotion(result, into);
  } finally {
    m.release(mark);
  }
}

/** The same, but every second run goes backward: with 1 it goes there and back. */
export function yoyo(action: Init<Motion>, repeats: number, into?: Motion): Motion {
  const mark = m.mark();
  try {
    const action$ = m.take(44);
    writeMotion(action$, action, "action");
    const result = m.take(44);
    m.wasm.ty_yoyo(result, action$, m.whole(repeats, "repeats"));
    return readMotion(result, into);
  } finally {
    m.release(mark);
  }
}

/**
 * Solves a problem in one call and writes each unit's slot, or NO_SLOT, to `slots`, which
 * holds `unitCount` items. The capacity is ignored. Fails with ErrorCode.Argument or
 * ErrorCode.Memory.
 */
export function assign(problem: AssignmentProblem, def: AssignmentDef = {}): Int32Array {
  const mark = m.mark();
  try {
    const problem$ = m.take(20);
    writeAssignmentProblem(problem$, problem, "problem");
    const def$ = m.take(28);
    writeAssignmentDef(def$, def, "def");
    const room = m.getI32(problem$ + 4);
    const slots$ = m.take(room * 4);
    const result = m.take(8);
    m.wasm.ty_assign(result, problem$, def$, slots$);
    m.check(result);
    return m.copyNumbers(Int32Array, slots$, room);
  } finally {
    m.release(mark);
  }
}

/** "box", "radial" and so on; nothing if `shape` is not one. */
export function shapeName(shape: Shape): string | undefined {
  const result = m.wasm.ty_shape_name(m.whole(shape, "shape"));
  return m.readText(result);
}

/**
 * Returns `hash` with `bytes` mixed in; start from 0. Pass single values or arrays of
 * them.
 */
export function hash(hash: bigint | number | string, bytes: Bytes): bigint {
  const mark = m.mark();
  try {
    bytes = m.asBytes(bytes);
    const bytes$ = m.putNumbers(Uint8Array, bytes, "bytes");
    const result = m.wasm.ty_hash(m.wide(hash, "hash"), bytes$, bytes.length);
    return BigInt.asUintN(64, result);
  } finally {
    m.release(mark);
  }
}

/** The sine of `angle` radians. */
export function sin(angle: number): number {
  const result = m.wasm.ty_sin(m.real(angle, "angle"));
  return result;
}

/** The cosine of `angle` radians. */
export function cos(angle: number): number {
  const result = m.wasm.ty_cos(m.real(angle, "angle"));
  return result;
}

/** The angle from +x to (x, y), from -pi to pi. It is 0 at the origin. */
export function atan2(y: number, x: number): number {
  const result = m.wasm.ty_atan2(m.real(y, "y"), m.real(x, "x"));
  return result;
}

/** e to the power `x`. */
export function exp(x: number): number {
  const result = m.wasm.ty_exp(m.real(x, "x"));
  return result;
}

/** The natural logarithm of `x`. */
export function log(x: number): number {
  const result = m.wasm.ty_log(m.real(x, "x"));
  return result;
}

/** The same direction as `angle`, from -pi to pi. */
export function angleWrap(angle: number): number {
  const result = m.wasm.ty_angle_wrap(m.real(angle, "angle"));
  return result;
}

/** `angle` turned the short way toward `target` by at most `maxTurn` radians, and wrapped. */
export function angleToward(angle: number, target: number, maxTurn: number): number {
  const result = m.wasm.ty_angle_toward(m.real(angle, "angle"), m.real(target, "target"), m.real(maxTurn, "maxTurn"));
  return result;
}

/** The angle a fraction `t` of the short way from `from` to `to`, wrapped. */
export function angleLerp(from: number, to: number, t: number): number {
  const result = m.wasm.ty_angle_lerp(m.real(from, "from"), m.real(to, "to"), m.real(t, "t"));
  return result;
}

/** `value` held between `min` and `max`. NaN gives `min`. */
export function clamp(value: number, min: number, max: number): number {
  const result = m.wasm.ty_clamp(m.real(value, "value"), m.real(min, "min"), m.real(max, "max"));
  return result;
}

/** The value a fraction `t` of the way from `from` to `to`: exactly those at 0 and 1. */
export function lerp(from: number, to: number, t: number): number {
  const result = m.wasm.ty_lerp(m.real(from, "from"), m.real(to, "to"), m.real(t, "t"));
  return result;
}
