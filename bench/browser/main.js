// Runs both sides of each comparison in turn, and prints the medians.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { launchChromium, PAGE } from "../../tests/browser/chromium.js";
import { PLAYS } from "./play.js";

const ROUNDS = 3;
const SETTLING_MS = 1000; // A new browser keeps the processor busy for a while.
const STEPS_TARGET = 2;

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/**
 * @param {string} name
 * @param {number[]} ours
 * @param {number[]} peer
 * @param {number} target
 */
function compare(name, ours, peer, target) {
  const ratio = median(ours) / median(peer);
  const figures = [median(ours), median(peer), ratio].map((value) => value.toFixed(1));
  return `| ${name} | ${figures.join(" | ")}× | ${ratio <= target ? "met" : "MISSED"} |`;
}

/** @param {string} headings */
function printTable(headings) {
  console.log(`\n| ${headings} |\n|${"---|".repeat(headings.split("|").length)}`);
}

/**
 * Each run has a browser of its own, so that no compiled code or shader is cached.
 * @template T
 * @param {(page: import("playwright-core").Page) => Promise<T>} use
 */
async function inFreshBrowser(use) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.waitForTimeout(SETTLING_MS);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** @param {import("playwright-core").Page} page */
async function runSteps(page) {
  /** @type {string[]} */
  const lines = [];
  page.on("console", (message) => lines.push(message.text()));
  await page.addScriptTag({ path: "build/web/steps.js" });
  await page.waitForFunction("window.Module?.calledRun", null, { polling: 1000, timeout: 0 });
  return lines;
}

/** @param {string[]} words */
function stepsOnDesktop(words) {
  const program = "build/bench/bench/browser/bench_browser";
  return execFileSync(program, words, { encoding: "utf8" }).trim().split("\n");
}

async function compareSteps() {
  /** @type {string[][][]} */
  const sides = [[], [], []];
  const [browser, desktop, fourWide] = sides;
  for (let round = 0; round < ROUNDS; round++) {
    browser.push(await inFreshBrowser(runSteps));
    desktop.push(stepsOnDesktop([]));
    fourWide.push(stepsOnDesktop(["4"]));
  }
  printTable(`ms | Chromium | desktop | ratio | at most ${STEPS_TARGET}× | desktop at 4 lanes`);
  for (const [row, line] of desktop[0].entries()) {
    const [name, , answer] = line.split("|");
    assert.equal(browser[0][row].split("|")[2], answer, `${name}: the answers differ`);
    const [ours, peer, narrow] = sides.map((side) =>
      side.map((lines) => Number(lines[row].split("|")[1])),
    );
    console.log(`${compare(name, ours, peer, STEPS_TARGET)} ${median(narrow).toFixed(1)} |`);
  }
}

function printSize() {
  const page = readFileSync(new URL(PAGE));
  console.log(`\nThe page is ${page.length} bytes, and ${gzipSync(page).length} gzipped.`);
}

async function timePlay() {
  printTable("in Chromium, ms | median frame | longest");
  for (const [name, play] of Object.entries(PLAYS)) {
    const frames = await inFreshBrowser(play);
    console.log(`| ${name} | ${median(frames).toFixed(0)} | ${Math.max(...frames).toFixed(0)} |`);
  }
}

const parts = { steps: compareSteps, size: printSize, play: timePlay };
for (const [name, run] of Object.entries(parts)) {
  if ((process.argv[2] ?? name) === name) {
    await run();
  }
}
