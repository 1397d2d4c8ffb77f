// The page in a browser: its size, focus, graphics, keyboard and sound.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { PAGE } from "./chromium.js";
import { PHONE, scenario } from "./harness.js";

async function startPickup(game) {
  await game.open("game=pickup&seed=1");
  await game.page.keyboard.press("Space");
  assert.equal((await game.tick(62)).state, "playing");
}

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("the page is under 1 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(PAGE))).length < 1e6);
});

const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 3 };

scenario(
  "the canvas follows rotation, at a pixel ratio up to 2",
  { device: SHARP_PHONE },
  async (game) => {
    const size = () => [game.state.window.width, game.state.window.height];
    await game.open("game=pickup");
    assert.deepEqual(size(), [780, 1688]);
    await game.page.setViewportSize({ width: 844, height: 390 });
    await game.look();
    assert.deepEqual(size(), [1688, 780]);
    await game.tap("pause");
    assert.ok(game.shows("resume"));

    await game.page.evaluate(() => (document.getElementById("canvas").style.height = "0"));
    assert.equal((await game.tick(2)).tick, 2);
  },
);

scenario("the switch goes to full screen and back", {}, async (game) => {
  await game.open("");
  await game.click("settings", "full_screen");
  await game.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
  await game.look();
  await game.click("full_screen");
  await game.page.waitForFunction(() => !document.fullscreenElement, null, { polling: 20 });
});

scenario("leaving full screen pauses the round", {}, async (game) => {
  await startPickup(game);
  // Headless Chromium has no Escape of its own, so this does what that key would.
  await game.page.evaluate(async () => {
    const change = () => new Promise((resolve) => (document.onfullscreenchange = resolve));
    await Promise.all([change(), document.documentElement.requestFullscreen()]);
    await Promise.all([change(), document.exitFullscreen()]);
  });
  await game.look();
  assert.ok(game.shows("resume"));
});

scenario("only the game's own failure shows the crash notice", {}, async (game) => {
  await game.open("game=pickup");
  await game.page.addScriptTag({ content: 'throw new Error("foreign")' });
  assert.equal((await game.tick(2)).tick, 2);
  assert.ok(await game.page.isHidden("#notice"));

  await game.page.evaluate(() => {
    console.error = () => {};
    WebGL2RenderingContext.prototype.viewport = () => null.broken;
    return window.nextFrame();
  });
  assert.match(await game.page.innerText("#notice"), /could not go on/);
});

scenario("a hidden tab pauses, and no key is stuck", {}, async (game) => {
  await startPickup(game);
  await game.page.keyboard.down("KeyD");
  const { hero } = await game.tick(10);
  await game.page.evaluate(setHidden, true);
  await game.page.evaluate(setHidden, false);
  await game.tick(10);
  await game.click("resume");
  assert.deepEqual((await game.tick(10)).hero, hero);
});

function assertAlike(picture, other) {
  const total = picture.reduce((sum, value, i) => sum + Math.abs(value - other[i]), 0);
  assert.ok(total / picture.length < 1, `the picture differs by ${total / picture.length}`);
}

scenario("a lost context comes back with the round and the picture intact", {}, async (game) => {
  await game.open("game=formations&width=60&depth=60&quality=medium");
  await game.tick(30);
  await game.page.keyboard.press("Escape");
  const { hash } = await game.tick(1);
  const before = await game.picture();
  const change = (method, type) =>
    game.page.evaluate(
      ([call, event]) => {
        const canvas = document.getElementById("canvas");
        window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        window.loser[call]();
        return new Promise((resolve) => canvas.addEventListener(event, () => resolve(true)));
      },
      [method, type],
    );
  await change("loseContext", "webglcontextlost");
  await game.tick(5);
  await change("restoreContext", "webglcontextrestored");
  assert.equal((await game.tick(1)).hash, hash);
  assertAlike(await game.picture(), before);
});

// The first link is at start-up, the second follows a loss, and the fourth is in a frame.
function loseContextWhileLinking() {
  const { linkProgram } = WebGL2RenderingContext.prototype;
  let links = 0;
  window.restorations = 0;
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    linkProgram.call(this, program);
    if ([1, 2, 4].includes(++links)) {
      const loser = this.getExtension("WEBGL_lose_context");
      const once = (type, listener) => this.canvas.addEventListener(type, listener, { once: true });
      once("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
      once("webglcontextrestored", () => window.restorations++);
      loser.loseContext();
    }
  };
}

scenario("a context that is lost while shaders link comes back", {}, async (steady, newTab) => {
  await steady.open("game=pickup&seed=1");
  await steady.page.evaluate(setHidden, true); // It pauses whatever a loss does.
  await steady.page.evaluate(setHidden, false);
  await steady.look();
  const expected = await steady.picture();

  const game = await newTab({ prepare: loseContextWhileLinking });
  await game.visit("game=pickup&seed=1");
  for (let losses = 1; losses <= 3; losses++) {
    await game.page.waitForFunction((n) => window.restorations === n, losses, { polling: 20 });
    await game.look();
    assert.ok(await game.page.isHidden("#notice"));
  }
  assertAlike(await game.picture(), expected);
});

function removeWebgl() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

scenario("with no WebGL 2 the page says so", { prepare: removeWebgl }, async (game) => {
  await game.visit("");
  assert.match(await game.page.innerText("#notice"), /no WebGL 2/);
});

function removeSimd() {
  WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("no SIMD"));
}

scenario("a browser that is too old is told so", { prepare: removeSimd }, async ({ page }) => {
  await page.goto(PAGE);
  await page.getByText("too old").waitFor();
});

scenario("game keys are kept from the browser, and its shortcuts are not", {}, async (game) => {
  await game.open("game=pickup");
  await game.page.evaluate(() => {
    window.passed = [];
    addEventListener("keydown", (event) => event.defaultPrevented || window.passed.push(event.key));
    addEventListener("wheel", (event) => event.defaultPrevented || window.passed.push("wheel"));
  });
  await game.page.mouse.wheel(0, 100);
  for (const key of ["Space", "ArrowDown", "PageDown", "Tab", "Slash", "Control+l", "F6"]) {
    await game.page.keyboard.press(key);
  }
  assert.deepEqual(await game.page.evaluate(() => window.passed), ["l", "F6"]);
});

scenario("on AZERTY the key in W's place moves, and its prompt says Z", {}, async (game) => {
  await startPickup(game);
  await game.page.evaluate(() =>
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })),
  );
  assert.ok((await game.tick(10)).hero.z < -0.4);
  assert.match(game.state.window.keys.move_up, /Z/);
});

// Evaluating a script counts as a gesture, so this keeps its own account of them.
function listenToSpeakers() {
  const activation = { hasBeenActive: false };
  Object.defineProperty(navigator, "userActivation", { value: activation });
  addEventListener("mousedown", () => (activation.hasBeenActive = true));
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.speakers = connect.call(this, new AnalyserNode(this.context));
    }
    return connect.call(this, target);
  };
}

scenario("sound starts at the first gesture", { prepare: listenToSpeakers }, async (game) => {
  const until = (test) => game.page.waitForFunction(test, null, { polling: 50 });
  await game.open("");
  assert.ok(await game.page.evaluate(() => !window.speakers));
  await game.click("settings");
  await until(() => {
    const samples = new Float32Array(1024);
    void window.nextFrame();
    window.speakers.getFloatTimeDomainData(samples);
    return samples.some((sample) => sample > 0.002);
  });
  await game.page.evaluate(setHidden, true);
  await until(() => window.speakers.context.state === "suspended");
  await game.page.evaluate(setHidden, false);
  await until(() => window.speakers.context.state === "running");
});

scenario(
  "a page wider than WebGL can draw is drawn whole, and clicks land",
  { device: { viewport: { width: 9000, height: 360 } } },
  async (game) => {
    const { window: frame } = await game.open("");
    const buffer = await game.page.evaluate(() => {
      const gl = document.getElementById("canvas").getContext("webgl2");
      return [gl.drawingBufferWidth, gl.drawingBufferHeight];
    });
    assert.ok(buffer[0] < 9000);
    assert.deepEqual([frame.width, frame.height], buffer);
    assert.ok(Math.abs(frame.height - (frame.width * 360) / 9000) < 1);
    await game.click("settings");
    assert.ok(game.shows("back"));
  },
);
