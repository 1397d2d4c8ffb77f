// Plays pickup as the desktop's bot did, through whatever device a test supplies.
import { botRound } from "./desktop.js";
import { scratch } from "./harness.js";

/** `hands` has start(), swing() and move(x, z). Returns the desktop's final state. */
export async function playLikeBot(game, hands, seed) {
  const { final, changes } = botRound(scratch("pickup.replay"), seed);
  for (const [index, change] of changes.entries()) {
    await hands.move(change.move_x, change.move_z);
    for (const press of ["start", "swing"].filter((name) => change[name])) {
      await hands[press]();
    }
    await (index % 8 === 0 ? game.tick(change.ticks) : game.queueTicks(change.ticks));
  }
  await game.look();
  return final;
}

export function keysAndMouse({ page }) {
  return {
    start: () => page.keyboard.press("Space"),
    swing: () => page.mouse.click(500, 300),
    async move(x, z) {
      const keys = { KeyA: x < 0, KeyD: x > 0, ArrowUp: z < 0, ArrowDown: z > 0 };
      for (const [key, held] of Object.entries(keys)) {
        await (held ? page.keyboard.down(key) : page.keyboard.up(key));
      }
    },
  };
}

export function thumbs(game) {
  const stick = [90, 740];
  const push = 34;
  const tapButton = () => game.tapAt([310, 760]);
  return {
    start: tapButton,
    swing: tapButton,
    async move(x, z) {
      if (!game.fingers.has(1)) {
        await game.touch(1, stick);
      }
      await game.touch(1, [stick[0] + push * x, stick[1] + push * z]);
    },
  };
}
