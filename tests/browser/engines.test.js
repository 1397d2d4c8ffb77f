// The main paths in WebKit and Firefox, with the page opened from the disk.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { PAGE } from "./chromium.js";
import { botRound, onDesktop } from "./desktop.js";
import { DESKTOP, scenario } from "./harness.js";
import { addArguments, holdFrames } from "./hooks.js";
import { keysAndMouse, playLikeBot as playInChromium } from "./pickup.js";
import { ENGINES, until } from "./webdriver.js";

const CARD_TICKS = 120;

// WebDriver has no way to run a script before the page's own, so a copy of the page holds them.
function writePage(folder) {
  const words = { words: ["--lockstep", "--quality=low"], files: {} };
  const hooks = `(${holdFrames})(true); (${addArguments})(${JSON.stringify(words)});`;
  const path = join(folder, "index.html");
  writeFileSync(
    path,
    readFileSync(new URL(PAGE), "utf8").replace("<body>", `<body><script>${hooks}</script>`),
  );
  return `file://${path}`;
}

class Tab {
  constructor(browser, address) {
    Object.assign(this, { browser, address });
  }

  async open(query) {
    await this.browser.navigate(`${this.address}?${query}`);
    await until(() => this.browser.run("return window.Module?.calledRun"));
    return this.tick(0);
  }

  queueTicks(count) {
    return this.browser.run(`window.tap("Insert", ${count})`);
  }

  async tick(count) {
    await this.queueTicks(count);
    const printed = `window.lines.pop() ?? document.getElementById("message").textContent`;
    const line = await this.browser.run(
      `window.tap("End", 1); return window.nextFrame().then(() => ${printed})`,
    );
    assert.match(line, /^{/);
    return (this.state = JSON.parse(line));
  }

  /** Each key is a device of its own, since WebKit's driver mixes up keys that are held together. */
  key(value, ...types) {
    const actions = types.map((type) => ({ type, value }));
    return this.browser.act([{ type: "key", id: `key ${value}`, actions }]);
  }

  async clickAt(x, y) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.browser.act([{ type: "pointer", id: "mouse", actions }]);
  }

  async click(id) {
    const { x, y, width, height } = this.state.window.widgets[id];
    await this.clickAt(x + width / 2, y + height / 2);
    return this.tick(0);
  }
}

async function playLikeBot(tab, changes) {
  const held = new Set();
  for (const { move_x: x, move_z: z, start, swing, ticks } of changes) {
    for (const [value, wanted] of Object.entries({ a: x < 0, d: x > 0, w: z < 0, s: z > 0 })) {
      if (wanted !== held.has(value)) {
        await tab.key(value, wanted ? "keyDown" : "keyUp");
        held[wanted ? "add" : "delete"](value);
      }
    }
    if (start) {
      await tab.key(" ", "keyDown", "keyUp");
    }
    if (swing) {
      await tab.clickAt(500, 300);
    }
    await tab.queueTicks(ticks);
  }
  return tab.tick(0);
}

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name} starts, plays a round, downloads it, reloads and opens the file`, async (t) => {
    const home = mkdtempSync(join(tmpdir(), "tiltyard-"));
    const browser = await start(home, (stop) => t.after(stop));
    t.after(() => rmSync(home, { recursive: true, maxRetries: 5 }));
    const tab = new Tab(browser, writePage(home));

    await tab.open("");
    assert.ok((await tab.click("pickup")).window.widgets.classic);

    const { final, changes } = botRound(join(home, "bot.txt"));
    await tab.open("game=pickup&seed=1");
    const { state, hash } = await playLikeBot(tab, changes);
    assert.deepEqual([state, hash], ["won", final.hash]);
    const shades = await browser.run("return window.picture().then((rgba) => new Set(rgba).size)");
    assert.ok(shades > 100, `the picture has only ${shades} shades`);

    await tab.tick(CARD_TICKS);
    await tab.click("save");
    const saved = await until(() => {
      const path = join(
        home,
        readdirSync(home, { recursive: true }).find((file) => file.endsWith(".replay")),
      );
      return onDesktop(["--replay", path]).result.score === final.result.score && path;
    });

    assert.equal((await tab.open("game=pickup&seed=1")).window.best, final.result.score);

    await tab.open("");
    const picker = await browser.run(`return document.getElementById("picker")`);
    await browser.type(Object.values(picker)[0], saved);
    await until(async () => "replay" in (await tab.tick(0)).window.widgets);
    assert.equal((await tab.tick(final.tick)).hash, final.hash);
  });
}

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

scenario(
  "a challenge made in Chromium has the same ghost in WebKit and on the desktop",
  { device: WITH_CLIPBOARD },
  async (game, newTab, t) => {
    await game.open("game=pickup&seed=1");
    const won = await playInChromium(game, keysAndMouse(game));
    await game.tick(CARD_TICKS);
    await game.click("challenge");
    const link = await game.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.length < 2000);
    const query = new URL(link).search.slice(1);
    const expected = { result: won.result, ghost_hash: won.hash };

    const home = mkdtempSync(join(tmpdir(), "tiltyard-"));
    const tab = new Tab(await ENGINES.WebKit(home, (stop) => t.after(stop)), writePage(home));
    t.after(() => rmSync(home, { recursive: true, maxRetries: 5 }));
    await tab.open(query);
    await tab.tick(CARD_TICKS);
    await tab.click("accept");
    await tab.tick(CARD_TICKS);
    await tab.key(" ", "keyDown", "keyUp");
    assert.deepEqual((await tab.tick(won.tick)).challenge, expected);

    const script = "30 down enter\n31 up enter\n90 down space\n91 up space\n";
    const ticks = `--ticks=${90 + won.tick}`;
    assert.deepEqual(onDesktop([link, "--script=-", ticks], script).challenge, expected);

    const pasted = await newTab();
    await pasted.open("");
    await pasted.page.keyboard.press("Control+V");
    await pasted.look();
    assert.ok((await pasted.look()).window.widgets.accept);

    await pasted.visit(`${query.slice(0, -20)}<img src=x onerror=alert(1)>`);
    assert.match(await pasted.page.innerHTML("#message"), /^[^<]*challenge link[^<]*$/);
  },
);
