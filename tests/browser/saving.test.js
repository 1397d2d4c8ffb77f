// What a player has chosen or earned outlasts a reload, and a second tab undoes none of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { botRound } from "./desktop.js";
import { PHONE, RECORDS_KEY, scenario, scratch, SETTINGS_KEY } from "./harness.js";
import { keysAndMouse, playLikeBot, thumbs } from "./pickup.js";

const CARD_TICKS = 120;

async function storedSettings(game) {
  return (await game.storage())[SETTINGS_KEY];
}

/** Another tab's save reaches this one a moment later. */
function untilStored(game, key) {
  return game.page.waitForFunction((name) => localStorage[name], key, { polling: 20 });
}

scenario("a change outlasts a reload that comes before Back", {}, async (game) => {
  const { scale } = (await game.open("")).window;
  await game.click("settings", "language.previous", "language.previous", "text_size.next");
  await game.scrollTo("controls");
  await game.click("controls", "move_up.0");
  await game.page.keyboard.press("KeyI");
  await game.look();
  const { window } = await game.reload();
  assert.ok(window.scale > scale);
  assert.match(window.keys.move_up, /I/);
  assert.match(await storedSettings(game), /^language = en$/m);
});

scenario(
  "the language from one tab and the volume from another are both kept",
  {},
  async (one, newTab) => {
    const other = await newTab();
    await one.open("");
    await other.open("");
    await one.click("settings", "language.previous");
    await untilStored(other, SETTINGS_KEY);
    await other.click("settings", "volume.slider");
    assert.match(await storedSettings(other), /^language = zh$/m);
    assert.match(await storedSettings(other), /^volume = 50$/m);
  },
);

scenario(
  "a win by touch keeps its record and ghost after a reload",
  { device: PHONE },
  async (game) => {
    await game.open("game=pickup&seed=1");
    const { result } = await playLikeBot(game, thumbs(game), 1);
    await game.lift(1);
    assert.equal((await game.tick(CARD_TICKS)).state, "won");
    assert.equal((await game.reload()).window.best, result.score);
    assert.ok(
      Object.keys(await game.storage()).some((key) => key.includes("ghosts/pickup.classic.1")),
    );
  },
);

scenario("a parade outlasts a reload", { device: PHONE }, async (game) => {
  await game.open("game=formations");
  await game.tick(5);
  await game.tap("wedge");
  assert.equal((await game.tick(30)).shape, "wedge");
  await game.reload();
  assert.equal((await game.tick(2)).shape, "wedge");
});

scenario("a link's language gives way to a later choice", {}, async (game) => {
  const english = (await game.open("")).window.keys;
  assert.notDeepEqual((await game.open("lang=zh&from=x")).window.keys, english);
  await game.click("settings", "language.previous");
  assert.deepEqual((await game.reload()).window.keys, english);
});

scenario(
  "a slower win in an older tab is no record, and both ghosts stay",
  {},
  async (one, newTab) => {
    const time = (seed) => botRound(scratch("timed.replay"), seed).final.result.score;
    const [quick, slow] = [1, 2].sort((a, b) => time(a) - time(b));
    const older = await newTab();
    await older.open(`game=pickup&seed=${slow}`);
    await one.open(`game=pickup&seed=${quick}`);
    for (const [game, seed] of [
      [one, quick],
      [older, slow],
    ]) {
      await playLikeBot(game, keysAndMouse(game), seed);
      assert.equal((await game.tick(CARD_TICKS)).state, "won");
      assert.equal(game.state.window.new_record, game === one);
    }
    assert.equal(Object.keys(await older.storage()).filter((key) => /ghost/.test(key)).length, 2);
    assert.equal((await older.reload()).window.best, time(quick));
  },
);

scenario("a tournament goes on after a reload", {}, async (game) => {
  await game.open("game=tournament&seed=1");
  await game.page.keyboard.press("Space");
  for (let waits = 0; !game.shows("next"); waits++) {
    assert.ok(waits < 20, "the first event never ended");
    await game.tick(300);
  }
  await game.open("");
  await game.click("tournament", "resume1");
  assert.deepEqual([game.state.game, game.state.tournament.points], ["archery", [0]]);
});

scenario("what release 0.1 stored is read, and a backup carries it elsewhere", {}, async (game) => {
  const sample = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "latin1");
  const released = {
    [SETTINGS_KEY]: "tiltyard_settings = 1\nkey.move_up = i\n",
    [RECORDS_KEY]: "tiltyard_records = 1\npickup.classic = 6.25 gold\n",
    "tiltyard:/.local/share/tiltyard/ghost-pickup-07.replay": sample(
      "replays/pickup-classic-1.replay",
    ),
  };
  const assertAllIsThere = async () => {
    const { window } = await game.open("game=pickup");
    assert.deepEqual([window.best, /I/.test(window.keys.move_up)], [6.25, true]);
    const ghosts = Object.keys(await game.storage()).filter((key) => /ghost/.test(key));
    assert.match(ghosts.join(), /^[^,]*\/ghosts\/[^,]*$/);
  };
  await game.visit("game=none");
  await game.page.evaluate((items) => void Object.assign(localStorage, items), released);
  await assertAllIsThere();

  await game.click("pause", "settings");
  await game.scrollTo("back_up");
  const backup = await game.download("back_up");
  await game.page.evaluate(() => localStorage.clear());
  await game.open("");
  await game.page.setInputFiles("#picker", backup);
  await game.takeFile();
  await assertAllIsThere();
});
