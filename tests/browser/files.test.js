// Storage, downloads, opening files, and links.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { PROGRAM } from "./chromium.js";
import { onDesktop } from "./desktop.js";
import { DESKTOP, scenario, SETTINGS_KEY } from "./harness.js";
import { fillStorage } from "./hooks.js";

async function flipSetting(game, id) {
  await game.click("settings", id);
  await game.page.keyboard.press("Escape");
  await game.look();
}

scenario("damaged settings are kept aside", {}, async (game) => {
  await game.open("");
  await game.page.evaluate((key) => localStorage.setItem(key, "volume = \xff"), SETTINGS_KEY);
  await game.open("");
  assert.ok(game.shows("notice"));
  assert.equal((await game.storage())[`${SETTINGS_KEY}.kept-1`], "volume = \xff");
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}

for (const prepare of [blockStorage, fillStorage]) {
  scenario(`the game says so and plays on after ${prepare.name}`, { prepare }, async (game) => {
    const { scale } = (await game.open("")).window;
    await flipSetting(game, "text_size");
    assert.ok(game.shows("notice") && game.state.window.scale > scale);
    await game.click("pickup", "classic");
    await game.page.keyboard.press("Space");
    assert.equal((await game.tick(62)).state, "playing");
  });
}

scenario("full storage keeps the only copy of a damaged file", {}, async (game) => {
  const damaged = "?".repeat(5000);
  await game.open("");
  await game.page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [SETTINGS_KEY, damaged],
  );
  await game.page.evaluate(fillStorage);
  await game.open("");
  assert.equal((await game.storage())[SETTINGS_KEY], damaged);
});

scenario("a replay downloads, plays on the desktop, and opens again", {}, async (game) => {
  await game.open("game=pickup&seed=5");
  await game.page.keyboard.press("Space");
  await game.page.keyboard.down("KeyA");
  const { hash, tick } = await game.tick(80);
  await game.click("pause");
  const path = await game.download("save");
  assert.equal(onDesktop(["--replay", path]).hash, hash);

  await game.open("");
  const picker = game.page.waitForEvent("filechooser");
  await game.click("replays", "open");
  await (await picker).setFiles(path);
  await game.takeFile();
  assert.equal((await game.tick(tick)).hash, hash);

  await game.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["not a replay"], "notes.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await game.takeFile();
  assert.ok((await game.look()).hash === hash && game.shows("notice"));
});

scenario("an export downloads as the slots tool would print it", {}, async (game) => {
  await game.open("game=formations&shape=radial&amount=30&rings=3");
  await game.tick(2);
  await game.click("tab.2");
  const slots = execFileSync(PROGRAM, ["slots", "radial", "--set=amount=30", "--set=rings=3"]);
  assert.deepEqual(readFileSync(await game.download("csv")), slots);
});

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

scenario("a copied link leads to the same formation", { device: WITH_CLIPBOARD }, async (game) => {
  await game.open("rings=2&game=formations&seed=9&shape=radial&radius=4.5&noise=0.3&fbclid=x");
  const { hash } = await game.tick(30);
  await game.click("pause", "link");
  const link = new URL(await game.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.searchParams.get("radius"), "4.5");
  await game.open(link.search.slice(1));
  assert.equal((await game.tick(30)).hash, hash);
});

scenario("a photo that is dropped, or a PNG that is pasted, is formed", {}, async (game) => {
  for (const type of ["image/jpeg", "image/png"]) {
    await game.open("game=formations");
    await game.tick(1);
    await game.page.evaluate(async (kind) => {
      const canvas = new OffscreenCanvas(1500, 1000);
      const paint = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
      paint.fillRect(0, 0, 1500, 1000);
      Object.assign(paint, { fillStyle: "black" }).fillRect(500, 200, 400, 600);
      const files = new DataTransfer();
      files.items.add(new File([await canvas.convertToBlob({ type: kind })], "..", { type: kind }));
      dispatchEvent(
        kind === "image/png"
          ? new ClipboardEvent("paste", { clipboardData: files })
          : new DragEvent("drop", { dataTransfer: files }),
      );
    }, type);
    await game.takeFile();
    assert.equal((await game.tick(2)).shape, "mask");
  }
});

scenario("sharing tags do no harm", {}, async (game) => {
  const tags = "from=groupmessage&amp;isappinstalled=0&utm_source=x&_gl=1&igsh=a&gclid=b&";
  for (const query of [`game=pickup&${tags}seed=12`, "game=pickup&seed=12?from=timeline&="]) {
    assert.equal((await game.open(query)).seed, 12);
  }
});

scenario("a bad link is refused in plain text", {}, async (game) => {
  const refusals = {
    "game=formations&shape=radial&rings=0": /rings/,
    "game=formations&width=2000000000": /width/,
    "game=pickup&seed=NaN": /“seed=NaN”/,
    "gme=pickup": /“gme.*“game/,
    "game=pickup&sed=12&lang=zh": /链接.*“sed.*“seed/,
    "game=--headless": /--headless/,
    "game=<img src=x>": /<img src=x>/,
  };
  for (const [query, cause] of Object.entries(refusals)) {
    await game.visit(query);
    assert.match(await game.page.innerText("#message"), cause);
    assert.ok(await game.page.isVisible("#again"));
  }
  assert.equal(await game.page.locator("img").count(), 0);
  assert.equal((await game.open("game=pickup&script=-&headless=1")).tick, 0);
});
