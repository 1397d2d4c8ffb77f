// The browser's rules give the desktop's bits.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { PROGRAM } from "./chromium.js";
import { onDesktop } from "./desktop.js";
import { scenario, scratch } from "./harness.js";

const MAX_TICKS = "2400";

function modes() {
  const help = execFileSync(PROGRAM, ["--help"], { encoding: "utf8" });
  const rows = [...help.matchAll(/^ {2}(\w+) +(\w+(?:, \w+)+)$/gm)];
  return rows.flatMap(([, game, names]) => names.split(", ").map((mode) => [game, mode]));
}

async function inBrowser(newTab, words, files, query = "") {
  const game = await newTab({ lockstep: false, words: ["--headless", "--json", ...words], files });
  await game.visit(query);
  const lines = await game.page.evaluate(() => window.lines);
  assert.equal(lines.length, 1, await game.page.textContent("#message"));
  await game.page.close();
  return JSON.parse(lines[0]);
}

scenario("a desktop replay of every mode gives the same state", {}, async (_, newTab) => {
  assert.ok(modes().length >= 8);
  for (const [name, mode] of modes()) {
    const path = scratch(`${name}-${mode}.replay`);
    const setup = [name, "--mode", mode, "--seed=7", "--skill=good", "--ticks", MAX_TICKS];
    const desktop = onDesktop([...setup, "--record", path]);
    const files = { "/tmp/replay": readFileSync(path, "utf8") };
    assert.deepEqual(await inBrowser(newTab, ["--replay=/tmp/replay"], files), desktop);
  }
});

scenario("a march of 10,000 gives the same state", {}, async (_, newTab) => {
  const script = "5 set shape=disc\n5 set amount=10000\n";
  const words = ["formations", "--set=width=100", "--set=depth=100", "--ticks=400"];
  const desktop = onDesktop([...words, "--script=-"], script);
  assert.ok(desktop.units === 10000 && desktop.shape === "disc");
  const files = { "/tmp/script": script };
  const link = "game=formations&width=100&depth=100";
  const browser = await inBrowser(newTab, ["--ticks=400", "--script=/tmp/script"], files, link);
  assert.deepEqual(browser, desktop);
});

// The one test on the browser's own clock. It waits for ticks, however long they take.
scenario("each game is drawn, and ends on the desktop's hash", {}, async (_, newTab) => {
  const words = ["--bot", "--ticks=90", "--json"];
  for (const name of new Set(modes().map(([each]) => each))) {
    const still = await newTab({ words: ["--bot"] });
    await still.open(`game=${name}&seed=1&quality=high`);
    const shades = new Set((await still.picture()).map((value, i) => (i % 4) * 256 + value));
    assert.ok(shades.size > 300, `${name} shows only ${shades.size} shades`);
    await still.page.close();

    const game = await newTab({ lockstep: false, words });
    await game.visit(`game=${name}&seed=1`);
    const line = await game.page.waitForFunction(() => window.lines[0]);
    assert.equal(JSON.parse(await line.jsonValue()).hash, onDesktop([name, ...words]).hash);
    await game.page.close();
  }
});
