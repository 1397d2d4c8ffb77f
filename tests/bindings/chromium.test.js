// The installed package in a browser. The current folder is a user's project: see
// scripts/checks/bindings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { launchChromium } from "../browser/chromium.js";

const PROGRAMS = ["guide1.ts", "guide2.ts", "guide3.ts", "guide4.ts"];
const browser = await launchChromium();
after(() => browser.close());

async function expectGuideOutput(prepare, toScript) {
  const page = await browser.newPage();
  let output = "";
  page.on("console", (message) => (output += `${message.text()}\n`));
  await prepare(page);
  for (const program of PROGRAMS) await page.evaluate(`(async () => {${toScript(program)}})()`);
  assert.equal(output, readFileSync("expected", "utf8"));
}

test("the guide's programs print what C does, through a bundler", () =>
  expectGuideOutput(
    () => {},
    (program) =>
      buildSync({ entryPoints: [program], bundle: true, minify: true, format: "esm", write: false })
        .outputFiles[0].text,
  ));

test("and through a script tag", () =>
  expectGuideOutput(
    (page) => page.addScriptTag({ path: "node_modules/tiltyard/tiltyard.global.js" }),
    (program) =>
      readFileSync(program, "utf8").replace(/import (.*) from "tiltyard"/, "const $1 = Tiltyard"),
  ));

test("the three.js page marches 10,000 over its river, and takes a click", async () => {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.route("**", (route) =>
    route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }),
  );
  await page.goto("http://localhost/node_modules/tiltyard/examples/index.html");
  await page.getByText(/ \d{3,} of 10000 /).waitFor({ timeout: 120000 });
  await page.mouse.click(120, 135);
  await page.getByText(/ \d{1,2} of 10000 /).waitFor({ timeout: 120000 });
  assert.deepEqual(errors, []);
});
