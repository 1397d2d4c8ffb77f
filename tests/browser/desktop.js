// The desktop program, as the reference for what a browser should do.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { PROGRAM } from "./chromium.js";

/** The final state of a headless run. */
export function onDesktop(words, input) {
  return JSON.parse(execFileSync(PROGRAM, ["--headless", "--json", ...words], { input }));
}

/**
 * The bot's round of pickup, recorded at `path`: its final state, and each change of
 * intent with the direction so far and the ticks after it.
 */
export function botRound(path, seed = 1) {
  const final = onDesktop(["pickup", "--bot", `--seed=${seed}`, "--record", path]);
  const rows = [...readFileSync(path, "utf8").matchAll(/^(\d+) (.*)$/gm)];
  let last = { move_x: 0, move_z: 0 };
  const changes = rows.map(([, tick, text], index) => {
    const values = [...text.matchAll(/(\w+)=(\S+)/g)].map(([, name, value]) => [
      name,
      Number(value),
    ]);
    const ticks = (rows[index + 1]?.[1] ?? final.tick) - tick;
    return (last = {
      move_x: last.move_x,
      move_z: last.move_z,
      ...Object.fromEntries(values),
      ticks,
    });
  });
  return { final, changes };
}
