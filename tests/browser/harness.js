// Opens the page in Chromium and plays it. With --lockstep no test races the clock.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { launchChromium, PAGE } from "./chromium.js";
import { addArguments, holdFrames } from "./hooks.js";

export const DESKTOP = { viewport: { width: 800, height: 500 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const SETTINGS_KEY = "tiltyard:/.config/tiltyard/settings.txt";
export const RECORDS_KEY = "tiltyard:/.local/share/tiltyard/records.txt";

const DOUBLE_CLICK_TICKS = 30;

let browser;
let folder;

before(async () => {
  browser = await launchChromium();
  folder = mkdtempSync(join(tmpdir(), "tiltyard-"));
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function scratch(name) {
  return join(folder, name);
}

/** A tab with the game in it. */
export class Game {
  state;
  address = PAGE;
  fingers = new Map();

  constructor(page) {
    this.page = page;
  }

  /** Follows a link, and waits until the program is running or has stopped. */
  async visit(query) {
    await this.page.goto(`${this.address}?${query}`);
    await this.running();
  }

  async running() {
    await this.page.waitForFunction(() => window.Module?.calledRun, null, { polling: 20 });
  }

  async open(query) {
    await this.visit(query);
    return this.look();
  }

  async reload() {
    await this.page.reload();
    await this.running();
    return this.look();
  }

  /** Runs ticks at the next frame, after the input so far. */
  async queueTicks(count) {
    await this.page.evaluate((times) => window.tap("Insert", times), count);
  }

  async tick(count) {
    const maxPerFrame = 300;
    for (let left = count; left > 0; left -= maxPerFrame) {
      await this.queueTicks(Math.min(left, maxPerFrame));
      await this.look();
    }
    return this.state;
  }

  async look() {
    const line = await this.page.evaluate(async () => {
      window.tap("End", 1);
      await window.nextFrame();
      return window.lines.pop();
    });
    this.state = JSON.parse(line);
    return this.state;
  }

  shows(id) {
    return id in this.state.window.widgets;
  }

  /** A place on a widget, in CSS pixels. */
  place(id, along = 0.5) {
    const { widgets, width } = this.state.window;
    assert.ok(this.shows(id), `${id} is not among ${Object.keys(widgets)}`);
    const area = widgets[id];
    const ratio = width / this.page.viewportSize().width;
    return [(area.x + area.width * along) / ratio, (area.y + area.height / 2) / ratio];
  }

  /** Time passes between the clicks of one call, or they would be a double click. */
  async click(...ids) {
    for (const [index, id] of ids.entries()) {
      await this.queueTicks(index > 0 ? DOUBLE_CLICK_TICKS : 0);
      await this.page.mouse.click(...this.place(id));
      await this.look();
    }
  }

  /** Scrolls the page of a menu to its end, where `id` must be. */
  async scrollTo(id) {
    await this.page.mouse.move(...this.place("page"));
    await this.page.mouse.wheel(0, 2000);
    for (let tries = 0; !(this.shows(id) && tries > 0) && tries < 50; tries++) {
      await this.look();
    }
  }

  /** Clicks, and returns the path of the file that comes. */
  async download(id) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), this.click(id)]);
    const path = scratch(saved.suggestedFilename());
    await saved.saveAs(path);
    return path;
  }

  async tap(...ids) {
    for (const [index, id] of ids.entries()) {
      await this.queueTicks(index > 0 ? DOUBLE_CLICK_TICKS : 0);
      await this.tapAt(this.place(id));
      await this.look();
    }
  }

  async tapAt(place) {
    await this.touch(9, place);
    await this.lift(9);
  }

  /** Puts a finger down, or moves it. */
  async touch(id, [x, y]) {
    const type = this.fingers.has(id) ? "touchMove" : "touchStart";
    this.fingers.set(id, { id, x, y });
    await this.sendTouch(type, [...this.fingers.values()]);
  }

  async lift(id) {
    await this.sendTouch("touchEnd", [this.fingers.get(id)]);
    this.fingers.delete(id);
  }

  async sendTouch(type, touchPoints) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** The canvas at 48 by 48, as RGBA. */
  picture() {
    return this.page.evaluate(() => window.picture());
  }

  /** Waits until the page has read a file, and lets the program take it. */
  async takeFile() {
    await this.page.waitForFunction(() => window.page.files.opened, null, { polling: 20 });
    await this.look();
    return this.look();
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

async function openTab(context, options, faults) {
  const { lockstep = true, words = [], files = {}, prepare } = options;
  const page = await context.newPage();
  const game = new Game(page);
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => error.message === "foreign" || faults.push(error.stack));
  page.on("console", (message) => {
    const warns = message.type() === "warning" && /INVALID_|AudioContext/.test(message.text());
    if (warns || message.type() === "error") {
      faults.push(message.text());
    }
  });
  page.on("request", (request) => {
    if (
      !request.url().startsWith(game.address.replace(/index.html$/, "")) &&
      !/^(data|blob):/.test(request.url())
    ) {
      faults.push(`asked for ${request.url()}`);
    }
  });
  await page.addInitScript(holdFrames, lockstep);
  await page.addInitScript(addArguments, {
    words: [...(lockstep ? ["--lockstep"] : []), "--quality=low", ...words],
    files,
  });
  if (prepare) {
    await page.addInitScript(prepare);
  }
  return game;
}

/** A test in a fresh browser profile. It also fails on any console error or network request. */
export function scenario(name, options, play) {
  test(name, async (t) => {
    const context = await browser.newContext({ locale: "en-GB", ...(options.device ?? DESKTOP) });
    const faults = [];
    const newTab = (more = {}) => openTab(context, { ...options, ...more }, faults);
    try {
      await play(await newTab(), newTab, t);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
