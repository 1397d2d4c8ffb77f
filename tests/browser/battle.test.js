// The campaign's first battle, by touch on a phone.
import assert from "node:assert/strict";

import { PHONE, scenario } from "./harness.js";

const CARD_TICKS = 120;

/** Taps a widget, and runs the tick that acts on it. */
async function press(game, id) {
  await game.tap(id);
  return game.tick(2);
}

scenario("a finger wins the first battle, from the menu", { device: PHONE }, async (game) => {
  await game.open("");
  await game.tap("battle", "campaign", "level1");
  assert.deepEqual([game.state.game, game.state.state], ["battle", "ready"]);

  await game.open("game=battle&seed=1");
  await press(game, "start");
  const [blue, crimson] = (await game.tick(30)).sides.map((side) => side.regiments.length);
  for (let regiment = 1; regiment <= blue; regiment++) {
    await press(game, `blue.${regiment}`);
    await press(game, "form_line");
    await press(game, `crimson.${Math.min(regiment, crimson)}`);
  }
  while (game.state.state === "playing") {
    await game.tick(300);
  }
  assert.equal(game.state.state, "won");

  await game.tick(CARD_TICKS);
  assert.ok(game.state.window.new_record);
  await game.tap("next");
  assert.equal(game.state.state, "ready");
});
