// Each game is played with keys and mouse, then by touch on a phone.
import assert from "node:assert/strict";

import { PHONE, scenario } from "./harness.js";
import { keysAndMouse, playLikeBot, thumbs } from "./pickup.js";

const CARD_TICKS = 120;

scenario("keys and clicks win pickup, and a reload finds the record", {}, async (game) => {
  await game.open("game=pickup&seed=1");
  const desktop = await playLikeBot(game, keysAndMouse(game));
  assert.equal(game.state.state, "won");
  assert.equal(game.state.hash, desktop.hash);
  await game.tick(CARD_TICKS);
  assert.ok(game.shows("results"));

  assert.equal((await game.reload()).window.best, desktop.result.score);
});

scenario("two thumbs win pickup, starting from the menu", { device: PHONE }, async (game) => {
  await game.open("");
  await game.tap("pickup", "relaxed");
  assert.deepEqual([game.state.mode, game.state.state], ["relaxed", "ready"]);

  await game.open("game=pickup&seed=1");
  await playLikeBot(game, thumbs(game));
  assert.equal(game.state.state, "won");
  await game.lift(1);
  await game.tick(CARD_TICKS);
  await game.tap("again");
  assert.equal((await game.tick(1)).state, "countdown");
});

// The view is 25 degrees across its shorter side, and a unit of wind drifts an arrow 0.35 m.
function aimOf({ x, y, wind }, shorterSide) {
  const pixelsPerMetre = shorterSide / 2 / (25 * Math.tan((12.5 * Math.PI) / 180));
  return [(x - 0.35 * wind.x) * pixelsPerMetre, (y - 0.35 * wind.y) * pixelsPerMetre];
}

scenario("an arrow goes where the mouse let go, even from outside", {}, async (game) => {
  const { mouse, keyboard } = game.page;
  const shootAt = async (x, y) => {
    await keyboard.press("Space");
    await mouse.move(450, 200);
    await mouse.down();
    await game.tick(5);
    await mouse.move(x, y);
    await mouse.up();
    return (await game.tick(120)).shots.at(-1);
  };
  await game.open("game=archery&seed=1");
  await game.click("start");
  await game.tick(1);
  const [right, up] = aimOf(await shootAt(420, 240), 500);
  assert.ok(game.state.score > 0 && Math.hypot(right - 20, up - 10) < 4, `${right}, ${up}`);
  assert.equal((await shootAt(900, 240)).points, 0);
});

scenario(
  "a finger draws and shoots, with the reticle above it",
  { device: PHONE },
  async (game) => {
    await game.open("game=archery&seed=1");
    assert.doesNotMatch(game.state.window.keys.confirm, /Enter/);
    await game.tap("start");
    await game.tick(40);
    await game.touch(1, [120, 600]);
    await game.tick(5);
    await game.touch(1, [195, 500]);
    await game.lift(1);
    const [right, up] = aimOf((await game.tick(60)).shots[0], 390);
    const clearance = 500 - (844 / 2 - up);
    assert.ok(game.state.score > 0 && Math.abs(right) < 4 && clearance > 60, `${right}, ${up}`);

    await game.touch(1, [195, 500]);
    await game.tick(40);
    await game.sendTouch("touchCancel", []);
    await game.look();
    await game.look();
    game.fingers.clear();
    await game.tap("resume");
    assert.equal((await game.tick(60)).shots.length, 1);
  },
);

async function settle(game) {
  for (let tries = 0; tries < 20; tries++) {
    const { arrived, units } = await game.tick(150);
    if (arrived === units) {
      return game.state.companies[0];
    }
  }
  assert.fail("the company never came to rest");
}

scenario("a slider re-forms the company, and a right click marches it", {}, async (game) => {
  const { mouse, keyboard } = game.page;
  await game.open("game=formations");
  await game.tick(1);
  await mouse.move(...game.place("width.slider", 0.3));
  await mouse.down();
  await mouse.move(...game.place("width.slider", 0.55));
  await mouse.up();
  await game.tick(2);
  assert.ok(game.state.units > 25 && game.state.arrived < game.state.units);

  await game.click("width.field");
  await keyboard.type("12");
  await keyboard.press("Enter");
  await game.tick(2);
  assert.equal((await settle(game)).units, 60);

  await mouse.click(740, 300, { button: "right" });
  assert.ok((await settle(game)).x > 1);
});

scenario("fingers order, pinch, pan and draw a line", { device: PHONE }, async (game) => {
  const drag = async (paths) => {
    for (const step of paths[0].keys()) {
      for (const [finger, path] of paths.entries()) {
        await game.touch(finger, path[step]);
      }
      await game.queueTicks(1);
    }
    for (const finger of paths.keys()) {
      await game.lift(finger);
    }
    await game.tick(2);
  };
  const line = (x, y, dx, dy) => [0, 1, 2, 3].map((step) => [x + step * dx, y + step * dy]);
  const before = await game.open("game=formations");
  await game.tapAt([330, 300]);
  const ordered = await settle(game);
  assert.ok(ordered.x > before.companies[0].x + 1);

  // The panel offers to follow the company again once the player has taken the camera.
  for (const gesture of [
    [line(150, 300, -20, 0), line(240, 300, 20, 0)],
    [line(100, 300, 30, 9)],
  ]) {
    assert.ok(!game.shows("follow"));
    await drag(gesture);
    assert.deepEqual(game.state.companies[0], ordered);
    await game.tap("follow");
    await game.tick(1);
  }

  await game.tap("path");
  const { hash } = await game.tick(1);
  await settle(game);
  await drag([line(60, 250, 80, 30)]);
  assert.equal(game.state.shape, "path");
  assert.ok(game.state.hash !== hash && game.state.arrived < game.state.units);
});

function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, buttons };
  window.pad.axes = [0.1, -0.1, 0, 0];
  navigator.getGamepads = () => [null, window.pad];
}

scenario("a gamepad starts and steers the knight", { prepare: plugInGamepad }, async (game) => {
  const change = async (how) => {
    await game.page.evaluate(how);
    await game.look();
  };
  await game.open("game=pickup");
  await change(() => (window.pad.buttons[0] = { pressed: true, value: 1 }));
  assert.deepEqual((await game.tick(70)).hero, { x: 0, z: 0 });
  assert.match(game.state.window.keys.start, /A/);
  await change(() => (window.pad.axes = [0.6, 0.8, 0, 0]));
  const { hero } = await game.tick(20);
  assert.ok(Math.hypot(hero.x - 0.6, hero.z - 0.8) < 0.03, JSON.stringify(hero));
  await change(() => (window.pad.buttons[9] = { pressed: true, value: 1 }));
  assert.ok(!(await game.look()).window.widgets.pause);
});

scenario(
  "a second gamepad does not disturb the first",
  { prepare: plugInGamepad },
  async (game) => {
    await game.open("game=pickup");
    await game.page.keyboard.press("Space");
    await game.tick(62);
    await game.page.evaluate(() => {
      window.other = { ...structuredClone(window.pad), index: 1 };
      window.pad.buttons[15] = window.other.buttons[15] = { pressed: true, value: 1 };
      window.pad.axes = [0, 1, 0, 0];
      navigator.getGamepads = () => [window.pad, window.other];
    });
    await game.look();
    const first = (await game.tick(5)).hero;
    assert.ok(first.x > 0.1 && first.x === first.z);
    for (const [step, other] of ["{ ...other, buttons: [], axes: [-0.1, 0] }", "null"].entries()) {
      await game.page.evaluate(`void (other = ${other})`);
      await game.look();
      const { hero } = await game.tick(5);
      assert.ok(Math.abs(hero.x - first.x * (step + 2)) < 0.001 && hero.x === hero.z);
    }
  },
);

scenario(
  "a panel of 256 switches leaves the gamepad working",
  { prepare: plugInGamepad },
  async (game) => {
    await game.open("game=pickup");
    await game.page.evaluate(() => {
      const buttons = Array.from({ length: 256 }, (_, i) => ({
        pressed: i > 16,
        value: Number(i > 16),
      }));
      const panel = { ...window.pad, index: 1, mapping: "", buttons };
      navigator.getGamepads = () => [window.pad, panel];
      window.pad.buttons[0] = { pressed: true, value: 1 };
    });
    await game.look();
    assert.equal((await game.tick(70)).state, "playing");
  },
);
