// The page as an app on a home screen, from a host that this test runs.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { PAGE } from "./chromium.js";
import { scenario } from "./harness.js";

const TYPES = {
  html: "text/html",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
};

scenario("it can be installed, takes a new release, and works offline", {}, async (game) => {
  let title = "Tiltyard";
  const host = createServer((request, response) => {
    const name = request.url.split("?")[0].replace("/games/", "") || "index.html";
    const bytes = readFileSync(new URL(`site/${name}`, PAGE));
    response.setHeader("content-type", TYPES[name.split(".")[1]]);
    response.end(
      name === "index.html" ? `${bytes}`.replace("<title>Tiltyard", `<title>${title}`) : bytes,
    );
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  try {
    game.address = `http://127.0.0.1:${host.address().port}/games/`;
    await game.open("");
    await game.page.evaluate(() => navigator.serviceWorker.ready);
    const devtools = await game.page.context().newCDPSession(game.page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // A test's profile is a private one, into which nothing may be installed.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    const { errors, data } = await devtools.send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data).name], [[], "Tiltyard"]);

    title = "Newer";
    await game.open("");
  } finally {
    host.closeAllConnections();
    host.close();
  }
  await game.open("game=archery&seed=3");
  assert.deepEqual([game.state.game, await game.page.title()], ["archery", "Newer"]);
});
