// Each convention of the safe layer, once.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as ty from "tiltyard";

assert.throws(() => new ty.Crowd(), /await init/);
await Promise.all([ty.init(), ty.init()]);

const ORIGIN = { x: 0, y: 0 };

function row(capacity, map) {
  const crowd = new ty.Crowd({ capacity, map });
  for (let i = 0; i < capacity; i++) {
    crowd.add({ position: { x: 1 + i, y: 1 }, team: i % 2, tag: -1 });
  }
  return crowd;
}

test("require gives the same package", async () => {
  const required = createRequire(import.meta.url)("tiltyard");
  await required.init();
  assert.equal(required.sin(1), ty.sin(1));
});

test("errors carry the library's message", () => {
  const refusal = { name: "TiltyardError", code: ty.ErrorCode.Argument, message: /capacity/ };
  assert.throws(() => new ty.Crowd({ capacity: -1 }), refusal);
  assert.throws(() => new ty.Company({}), /crowd must be a Crowd/);
  assert.throws(() => row(1).add({}), { code: ty.ErrorCode.Full });
  assert.throws(() => row(1).step(), /dt must be a number/);
  assert.equal(row(1).tryGet({ index: 0, generation: 0 }), undefined);
  assert.equal(ty.Projectile.tryAim({}, { x: 900, y: 0, z: 0 }, 5, ty.Arc.Low), undefined);
  assert.throws(
    () => ty.Projectile.tryAim({}, { x: 9, y: 0 }, 5, ty.Arc.Low),
    /target must be a Vec3/,
  );
});

test("what JavaScript lets through is refused", () => {
  assert.throws(() => new ty.Crowd({ capacty: 5 }), /no capacty in options/);
  assert.throws(() => new ty.Crowd(5), /options must be/);
  assert.throws(() => new ty.Crowd({ capacity: 1.5 }), /capacity must be a whole number/);
  assert.throws(() => new ty.Company({ crowd: new ty.Triggers() }), /must be a Crowd/);
  assert.throws(() => row(1).within(ORIGIN, 1, {}, -1), RangeError);
  assert.throws(() => row(1).units().handles.get(1), RangeError);
});

test("misplaced and missing values are named", () => {
  const crowd = row(1);
  const unit = crowd.units().handles.get(0);
  const map = new ty.GroundMap({ columns: 4, rows: 4 });
  assert.throws(() => new ty.Company({ crowd }).order({ x: 20, y: 0 }), /no x in order/);
  assert.throws(() => crowd.add({ postion: ORIGIN }), /no postion/);
  assert.throws(() => crowd.send(unit, { x: 1, y: 0, z: 5 }), /slot must be a Vec2/);
  assert.throws(() => crowd.send(unit, { x: 1, z: 5 }), /not { x, z }/);
  assert.throws(() => crowd.hold(unit), /hold must be true or false/);
  assert.throws(() => crowd.get(undefined), /unit must be a Handle/);
  assert.throws(() => crowd.nearest(ORIGIN, 5, { team: 1 }), /side must be given with team/);
  assert.throws(() => map.setCells({ column: 1, row: 0 }, [0]), /columns must be/);
  assert.throws(() => map.setCells({ columns: 1, rows: 1 }, [0, 0]), /needs only 1/);
  for (const cell of [0.5, 256, -1, NaN]) {
    assert.throws(() => map.setCells({ columns: 1, rows: 1 }, [cell]), /cells\[0\]/);
  }
  assert.throws(() => ty.Formation.count({ wedge: {}, box: {} }), /shape must be given/);
});

test("what is left out takes its default, or stays as it was", () => {
  const triggers = new ty.Triggers();
  const position = { x: 5, y: 0, z: 5 };
  const shape = triggers.add({ position, radius: 1, tag: 4 });
  triggers.add({ position, radius: 1 });
  triggers.step();
  assert.equal(triggers.events().length, 1);
  const before = triggers.get(shape);
  triggers.set(shape, { radius: 2 });
  assert.deepEqual(triggers.get(shape), { ...before, radius: 2 });
  const map = new ty.GroundMap({ obstacleCapacity: 1 });
  const from = { x: 9, y: 9 };
  assert.deepEqual(map.getObstacle(map.addObstacle({ from, radius: 1 })).to, from);
  const wedge = Object.freeze({ wedge: { depth: 3 } });
  assert.equal(ty.Formation.count(ty.Formation.fit(wedge, 16)), 16);
  assert.equal(ty.Formation.count(wedge), 9);
});

test("a miss is falsy, and a hit is not", () => {
  const map = new ty.GroundMap({ columns: 4, rows: 4, hasHeights: true });
  const at = (y) => ({ x: 1, y, z: 1 });
  assert.equal(map.hitsGround(at(5), at(4)), undefined);
  assert.deepEqual(map.hitsGround(at(-1), at(-2)), { share: 0 });
  assert.ok(ty.sameHandle(new ty.Crowd().nearest(ORIGIN, 1).unit, ty.NO_HANDLE));
});

test("bytes are real bytes, and state survives JSON", () => {
  assert.equal(ty.hash(0, new Float32Array([0, 1]).subarray(1)), ty.hash(0, [0, 0, 128, 63]));
  assert.throws(() => ty.hash(0, [300]), /bytes\[0\]/);
  const [crowd, random] = [row(2), ty.Rng.seeded(1)];
  crowd.load(crowd.save().buffer);
  const stored = JSON.parse(ty.toJson({ random, save: crowd.save() }));
  crowd.load(stored.save);
  assert.equal(ty.Rng.bits(stored.random), ty.Rng.bits(random));
  assert.throws(() => ty.Rng.bits({ state: 2 ** 60 }), /state must be/);
});

test("disposal reaches dependents and views", () => {
  const map = new ty.GroundMap({ columns: 8, rows: 8 });
  const crowd = row(2, map);
  const company = new ty.Company({ crowd });
  const [units, members] = [crowd.units(), company.members()];
  assert.equal(units.x.length + members.length, 2);
  map[Symbol.dispose ?? Symbol.for("Symbol.dispose")]();
  assert.throws(() => company.step(0), /Company was disposed with its Crowd/);
  for (const use of [
    () => crowd.step(0),
    () => crowd.units(),
    () => units.x,
    () => [...members],
    () => new ty.Company({ crowd }),
    () => ty.Company.orderTogether([company], {}),
    () => ty.Projectile.traceAmong({}, { crowd }),
  ]) {
    assert.throws(use, /disposed/);
  }
  company.dispose();
  crowd.dispose();
});

test("a view copies nothing, and follows steps and the memory's growth", () => {
  const crowd = row(1);
  const units = crowd.units();
  const before = units.x;
  assert.equal(before.buffer, ty.raw.memory.buffer);
  assert.equal(crowd.units().x, before);
  new ty.Crowd({ capacity: 200000 }).dispose();
  assert.equal(before.length, 0);
  assert.deepEqual([...units.x], [1]);
  crowd.send(units.handles.get(0), { x: 3, y: 1 });
  crowd.step(5);
  assert.ok(Math.abs(units.x[0] - 3) < ty.ARRIVAL_DISTANCE);
});

test("large arguments leave no memory behind", () => {
  const bytes = new Uint8Array(8 << 20).fill(7);
  const hash = ty.hash(0, bytes);
  const size = ty.raw.memory.buffer.byteLength;
  for (let i = 0; i < 40; i++) assert.throws(() => row(1).load(bytes), ty.TiltyardError);
  assert.ok(ty.raw.memory.buffer.byteLength < size + 4 * bytes.length);
  assert.equal(ty.hash(0, bytes), hash);
});

test("short and long arrays are refused", () => {
  const box = { columns: 4, rows: 4 };
  const [map, crowd] = [new ty.GroundMap(box), row(2)];
  assert.throws(() => map.setCells(box, new Uint8Array(15)), /needs 16/);
  assert.throws(() => map.setCells(box, []), ty.TiltyardError);
  assert.throws(() => new ty.Company({ crowd }).formRoles([ORIGIN, ORIGIN], [0]), /needs 2/);
  assert.throws(() => ty.Projectile.traceAmong({}, { crowd, heights: [1] }), /needs 2/);
  const points = Array(ty.PATH_LIMIT + 1).fill(ORIGIN);
  assert.throws(() => ty.Formation.count({ path: { path: { points } } }), /at most 256/);
  assert.equal(map.cells().heights.length, 0);
});

test("structs cross whole, and into the caller's objects", () => {
  const crowd = row(3);
  const first = crowd.nearest(ORIGIN, Infinity).unit;
  crowd.hold(first, true);
  const unit = crowd.get(first);
  assert.deepEqual([unit.holding, unit.tag, unit.speed], [true, -1, 3]);
  const { position } = unit;
  assert.equal(crowd.get(first, unit).position, position);
  const found = crowd.within({ x: 0, y: 1 }, 9, { side: ty.UnitSide.Friends, except: first });
  assert.deepEqual([found.length, found[0].distance], [1, 3]);
  assert.ok(ty.sameHandle(crowd.nearestEnemies(9)[1].unit, first));

  const path = { amount: 3, ranks: 1, scale: 1, path: { points: [ORIGIN, { x: 4, y: 0 }] } };
  assert.deepEqual(ty.Formation.slots({ shape: ty.Shape.Path, spread: 1, path })[1], {
    x: 2,
    y: 0,
  });
  assert.equal(ty.Formation.count(ty.Formation.fit({ shape: ty.Shape.Disc }, 77)), 77);
  const animator = new ty.ClipAnimator({ clips: [{ length: 1 }, { length: 1, loop: true }] });
  animator.play(0, 1, 0);
  animator.step(1.25);
  assert.deepEqual(animator.blend(0).samples, [{ clip: 1, time: 0.25, weight: 1 }]);
  const clock = ty.Clock.default();
  assert.equal(ty.Clock.advance(clock, 0.025) + ty.Clock.advance(clock, 0.025), 3);
  const random = ty.Rng.seeded(1);
  assert.notEqual(ty.Rng.bits(random), ty.Rng.bits(random));
  assert.equal(ty.shapeName(ty.Shape.Wedge), "wedge");
  assert.equal(ty.yaw(1, 0), -Math.PI / 2);
});

test("routes, answers and saves come out as copies", () => {
  const route = new ty.GroundMap({ columns: 8, rows: 8 }).route(
    { x: 1, y: 1 },
    { x: 4, y: 5 },
    0.3,
  );
  assert.deepEqual([route.length, route.points.length, route.widths.length], [5, 2, 1]);
  const problem = { units: [ORIGIN, { x: 5, y: 0 }], slots: [{ x: 5, y: 0 }, ORIGIN] };
  const [solver, loaded] = [new ty.Assignment(), new ty.Assignment()];
  solver.begin(problem);
  assert.equal(solver.advance(1e9), ty.AssignmentStage.Done);
  loaded.load(solver.save());
  assert.deepEqual([...loaded.slots(), ...ty.assign(problem)], [1, 0, 1, 0]);
});
