// Works the page with a mouse, a tick to a frame, and times each frame until it has been drawn.
import assert from "node:assert/strict";

import { PAGE } from "../../tests/browser/chromium.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {{game: string, units: number, arrived: number, window: {widgets: Record<string, Area>}}} State */

const DRAG_FRAMES = 20;
const DOUBLE_CLICK_TICKS = 30;

// Runs in the page. With --lockstep, Insert runs a tick and End prints the state.
function holdFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let printed = "";
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const print = (/** @type {string} */ line) => (printed = line);
  // The interface answers a click inside its event. That time counts toward the next frame.
  let answering = 0;
  const timeAnswer = () => {
    const started = performance.now();
    addEventListener("mouseup", () => (answering = performance.now() - started), { once: true });
  };
  addEventListener("mouseup", timeAnswer, true);
  const timeFrame = () => {
    const started = performance.now() - answering;
    answering = 0;
    for (const code of ["Insert", "End"]) {
      dispatchEvent(new KeyboardEvent("keydown", { code }));
    }
    waiting.splice(0).forEach((callback) => callback(started));
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return { ms: performance.now() - started, state: JSON.parse(printed) };
  };
  const preRun = () =>
    Reflect.get(window, "Module").arguments.unshift("--lockstep", "--quality=low");
  Object.assign(window, { timeFrame, tiltyard: { print, preRun } });
}

/**
 * @param {Page} page
 * @returns {Promise<{ms: number, state: State}>}
 */
function frame(page) {
  return page.evaluate("timeFrame()");
}

/**
 * @param {Page} page
 * @param {string} query
 */
async function open(page, query) {
  await page.addInitScript(holdFrames);
  await page.goto(`${PAGE}?${query}`);
  await page.waitForFunction("window.Module?.calledRun", null, { polling: 20 });
  for (let settling = 0; settling < 4; settling++) {
    await frame(page);
  }
  return (await frame(page)).state;
}

/**
 * @param {Page} page
 * @param {Area} area
 * @param {number} along
 */
function pointAt(page, area, along) {
  return page.mouse.move(area.x + area.width * along, area.y + area.height / 2);
}

/**
 * @param {Page} page
 * @param {string} game
 * @param {string} mode
 */
async function changeGame(page, game, mode) {
  let state = await open(page, "");
  const frames = [];
  for (const id of [game, mode]) {
    for (let tick = 0; tick < DOUBLE_CLICK_TICKS; tick++) {
      await frame(page);
    }
    await pointAt(page, state.window.widgets[id], 0.5);
    await page.mouse.down();
    await page.mouse.up();
    for (let after = 0; after < 4; after++) {
      const drawn = await frame(page);
      frames.push(drawn.ms);
      state = drawn.state;
    }
  }
  assert.equal(state.game, game);
  return frames;
}

/**
 * @param {Page} page
 * @param {number} units
 */
async function dragSlider(page, units) {
  const { window } = await open(page, `game=formations&shape=disc&amount=${units}`);
  const slider = window.widgets["hole.slider"];
  const frames = [];
  await pointAt(page, slider, 0.1);
  await page.mouse.down();
  for (let step = 1; step <= DRAG_FRAMES; step++) {
    await pointAt(page, slider, 0.1 + (0.8 * step) / DRAG_FRAMES);
    frames.push((await frame(page)).ms);
  }
  const { state } = await frame(page);
  assert.ok(state.units === units && state.arrived < units, "the drag moved nobody");
  return frames;
}

/** @type {Record<string, (page: Page) => Promise<number[]>>} */
export const PLAYS = {
  "menu to archery": (page) => changeGame(page, "archery", "classic"),
  "menu to formations": (page) => changeGame(page, "formations", "parade"),
  "dragging `hole` at 10,000": (page) => dragSlider(page, 10000),
  "dragging `hole` at 100,000": (page) => dragSlider(page, 100000),
};
