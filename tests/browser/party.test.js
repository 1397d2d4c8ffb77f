// Several players on one page.
import assert from "node:assert/strict";

import { scenario } from "./harness.js";

const SOUTH = 0;
const COUNTDOWN_TICKS = 125;
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

function plugInTwoGamepads() {
  window.pads = [0, 1].map((index) => ({
    index,
    mapping: "standard",
    buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
    axes: [0, 0, 0, 0],
  }));
  navigator.getGamepads = () => window.pads.map((pad) => (pad.unplugged ? null : pad));
}

/** A frame reads the gamepads after the keys, so it takes a second look to see what they did. */
async function changePads(game, changes) {
  await game.page.evaluate(
    (list) => list.forEach((change, i) => Object.assign(window.pads[i], change)),
    changes,
  );
  await game.look();
  await game.look();
}

async function pressSouth(game, ...pressing) {
  for (const value of [1, 0]) {
    await changePads(
      game,
      [0, 1].map((pad) => ({
        buttons: { [SOUTH]: { value: pressing.includes(pad) ? value : 0 }, length: 17 },
      })),
    );
  }
}

/** Each knight's way to the nearest ball that is left, and how far that is. */
function waysToBalls({ knights, balls }) {
  return knights.map((knight) =>
    balls
      .filter((ball) => ball.collected_at === null)
      .map((ball) => [ball.x - knight.x, ball.z - knight.z])
      .map(([x, z]) => ({ x, z, distance: Math.hypot(x, z) }))
      .reduce((best, way) => (way.distance < best.distance ? way : best)),
  );
}

scenario("two gamepads play scramble", { prepare: plugInTwoGamepads }, async (game) => {
  await game.open("game=pickup&mode=scramble&players=2&seed=1&time_limit=8");
  await pressSouth(game, 1); // The second pad takes the first seat.
  await pressSouth(game, 0);
  await game.tick(30);
  await pressSouth(game, 0);
  await game.tick(30);
  assert.ok(game.shows("start"));
  await pressSouth(game, 1);
  assert.equal((await game.tick(COUNTDOWN_TICKS)).state, "playing");

  // A knight runs 5 cm a tick, and stops when he is on his ball.
  const ways = waysToBalls(game.state);
  const push = ({ x, z, distance }) => ({ axes: [x / distance, z / distance, 0, 0] });
  const still = { axes: [0, 0, 0, 0] };
  for (const [seat, way] of ways.entries()) {
    await changePads(game, seat === 0 ? [still, push(way)] : [push(way), still]);
    await game.tick(Math.round(way.distance / 0.05));
  }
  await changePads(game, [still, still]);
  await pressSouth(game, 0, 1);
  assert.deepEqual((await game.tick(20)).players, [{ score: 1 }, { score: 1 }]);

  await changePads(game, [{}, { unplugged: true }]);
  const { elapsed } = game.state;
  assert.ok(game.shows("unplugged"));
  await changePads(game, [{}, { unplugged: false }]);
  assert.equal((await game.tick(40)).elapsed, elapsed);
  assert.ok(game.shows("resume") && !game.shows("unplugged"));
  await pressSouth(game, 1);

  const [way] = waysToBalls(game.state);
  await changePads(game, [still, push(way)]);
  await game.tick(Math.round(way.distance / 0.05));
  await changePads(game, [still, still]);
  await pressSouth(game, 1);
  const { state, players } = await game.tick(8 * 60 + 60);
  assert.ok(state === "won" && players[0].score > players[1].score, JSON.stringify(players));
  assert.ok(game.shows("winner"));
});

scenario("two people steer from the corners of a tablet", { device: TABLET }, async (game) => {
  await game.open("game=pickup&mode=scramble&players=2&seed=1");
  await game.tapAt([10, 384]); // A first touch shows the corners.
  await game.tick(30);
  await game.tap("corner3", "corner2", "begin", "start");
  const before = (await game.tick(COUNTDOWN_TICKS)).knights;
  await game.touch(1, [70, 700]);
  await game.touch(2, [950, 170]);
  await game.touch(1, [70, 660]);
  await game.touch(2, [950, 210]);
  const after = (await game.tick(20)).knights;
  assert.ok(Math.abs(after[0].z - before[0].z + 1) < 0.01, JSON.stringify(after));
  assert.ok(Math.abs(after[1].z - before[1].z - 1) < 0.01, JSON.stringify(after));
});
