// The mirror between the program's files and local storage, in real tabs. The tests write the files.
import assert from "node:assert/strict";

import { fillStorage } from "./hooks.js";
import { scenario } from "./harness.js";

const FOLDER = "/.local/share/tiltyard/";

/** Writes each file, or removes it for null, as the program would. Returns what the commit says. */
function commit(game, changes) {
  return game.page.evaluate(
    ([folder, files]) => {
      const { FS, page } = window;
      FS.mkdirTree(`${folder}ghosts`);
      for (const [name, text] of Object.entries(files)) {
        if (text === null) {
          FS.unlink(folder + name);
        } else {
          FS.writeFile(`${folder}new`, text);
          FS.rename(`${folder}new`, folder + name);
        }
      }
      return page.storage.commit(FS);
    },
    [`/home/web_user${FOLDER}`, changes],
  );
}

/** Fetches, and returns the text of a file in memory, or null. */
function read(game, name) {
  return game.page.evaluate((path) => {
    const { FS, page } = window;
    page.storage.fetch(FS);
    return FS.analyzePath(path).exists ? FS.readFile(path, { encoding: "utf8" }) : null;
  }, `/home/web_user${FOLDER}${name}`);
}

async function stored(game, name) {
  return (await game.storage())[`tiltyard:${FOLDER}${name}`];
}

/** The program reads a wrong link and stops, which spares these tests its drawing. */
async function openIdle(game) {
  await game.visit("game=none");
  return game;
}

scenario(
  "a thousand files are stored, and a removed one goes from every tab",
  {},
  async (one, newTab) => {
    const ghosts = Array.from({ length: 1000 }, (_, i) => [`ghosts/${i}.replay`, `第${i}`]);
    assert.ok(await commit(await openIdle(one), Object.fromEntries(ghosts)));
    const other = await openIdle(await newTab());
    assert.equal(await read(other, "ghosts/999.replay"), "第999");
    assert.ok(await commit(one, { "ghosts/999.replay": null }));
    await other.page.waitForFunction(() => localStorage.length === 999, null, { polling: 20 });
    assert.equal(await read(other, "ghosts/999.replay"), null);
    assert.ok(await commit(other, {}));
    assert.equal(Object.keys(await other.storage()).length, 999);
  },
);

scenario(
  "a tab neither replaces nor removes what another has saved since",
  {},
  async (one, newTab) => {
    await commit(await openIdle(one), { a: "first", b: "first" });
    const other = await openIdle(await newTab());
    await read(other, "a");
    await commit(one, { a: "second", b: "second", c: "second" });
    await other.page.waitForFunction(() => localStorage.length === 3, null, { polling: 20 });
    for (const stale of [{ a: "stale" }, { b: null }, { c: "stale" }]) {
      assert.ok(!(await commit(other, stale)));
    }
    for (const name of ["a", "b", "c"]) {
      assert.deepEqual([await stored(other, name), await read(other, name)], ["second", "second"]);
    }
    assert.ok(await commit(other, { a: "merged" }));
  },
);

scenario("ghosts leave room for records, and each commit tells its own truth", {}, async (game) => {
  await openIdle(game);
  let count = 0;
  while (await commit(game, { [`ghost-${count}.replay`]: "g".repeat(200000) })) {
    count++;
  }
  assert.ok(count > 10 && (await stored(game, "ghost-0.replay")));
  assert.equal((await read(game, `ghost-${count}.replay`)).length, 200000);
  assert.ok(await commit(game, { "records.txt": "r".repeat(500000) }));
  assert.equal((await stored(game, "records.txt")).length, 500000);
});

scenario("full storage loses nothing that it held", {}, async (game) => {
  await commit(await openIdle(game), { "records.txt": "old", "ghost-01.replay": "old" });
  await game.page.evaluate(fillStorage);
  const before = await game.storage();
  assert.ok(!(await commit(game, { "records.txt": "longer" })));
  assert.ok(!(await commit(game, { "ghost-01.replay": null, "ghosts/7.replay": "moved" })));
  assert.deepEqual(await game.storage(), before);
  assert.equal(await read(game, "records.txt"), "longer");
});

function countRequestsToPersist() {
  window.requests = 0;
  navigator.storage.persist = async () => ++window.requests > 0;
}

scenario(
  "the first save asks for lasting storage",
  { prepare: countRequestsToPersist },
  async (game) => {
    await commit(await openIdle(game), {});
    assert.equal(await game.page.evaluate("requests"), 0);
    await commit(game, { a: "1" });
    await commit(game, { a: "2" });
    assert.equal(await game.page.evaluate("requests"), 1);
  },
);
