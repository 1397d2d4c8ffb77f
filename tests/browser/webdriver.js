// Starts WebKit and Firefox, each on a virtual display, and gives both the same few commands.
//
// WebKit speaks WebDriver over HTTP. Debian has no geckodriver, so Firefox is sent the same commands
// through Marionette, its own protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const TIMEOUT_MS = 60000;

/** Tries until `attempt` gives something true without throwing, and returns that. */
export async function until(attempt) {
  let failure = "it stayed false";
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await setTimeout(100)) {
    try {
      const result = await attempt();
      if (result) {
        return result;
      }
    } catch (error) {
      failure = error;
    }
  }
  throw new Error(`gave up on ${attempt}: ${failure}`);
}

/** Runs a program with `home` as its home folder. Returns a function that ends it. */
async function startOnDisplay(program, words, home) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x700x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${Number(number)}`,
    LANG: "C.UTF-8",
  };
  const child = spawn(program, words, { env, cwd: home, stdio: "ignore", detached: true });
  const ended = once(child, "exit");
  return async () => {
    process.kill(-child.pid, "SIGKILL"); // Its own process group, which holds its helpers.
    display.kill();
    await ended;
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit(home, onStop) {
  const port = await freePort();
  onStop(await startOnDisplay("WebKitWebDriver", [`--port=${port}`], home));
  const post = async (path, parameters) => {
    const body = JSON.stringify(parameters);
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body,
    });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${JSON.stringify(value)}`);
    }
    return value;
  };
  await until(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post("", { capabilities: {} });
  return {
    navigate: (url) => post(`/${sessionId}/url`, { url }),
    run: (script) => post(`/${sessionId}/execute/sync`, { script, args: [] }),
    act: (actions) => post(`/${sessionId}/actions`, { actions }),
    type: (id, text) => post(`/${sessionId}/element/${id}/value`, { text }),
  };
}

/** A message is its length, a colon, and JSON. The reply is [1, id, error, result]. */
async function connectMarionette(port) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  let received = Buffer.alloc(0);
  const next = async () => {
    for (;;) {
      const start = received.indexOf(":") + 1;
      const end = start + Number(received.subarray(0, start - 1));
      if (start > 0 && end <= received.length) {
        const message = JSON.parse(received.subarray(start, end));
        received = received.subarray(end);
        return message;
      }
      received = Buffer.concat([received, ...(await once(socket, "data"))]);
    }
  };
  await next(); // The greeting.
  return async (name, parameters) => {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await next();
    if (error) {
      throw new Error(`${name}: ${error.message}`);
    }
    return result?.value;
  };
}

async function startFirefox(home, onStop) {
  const preferences = {
    "marionette.port": 0,
    "webgl.force-enabled": true,
    "browser.download.folderList": 2,
    "browser.download.dir": home,
    "browser.download.alwaysOpenPanel": false,
    "network.dns.disabled": true, // Its own services stay off the network.
  };
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(home, "user.js"), lines.join(""));
  const words = ["--marionette", "--profile", home, "--width=800", "--height=640"];
  onStop(await startOnDisplay("firefox-esr", words, home));
  const port = await until(() => Number(readFileSync(join(home, "MarionetteActivePort"))));
  const send = await connectMarionette(port);
  await send("NewSession", {});
  return {
    navigate: (url) => send("Navigate", { url }),
    run: (script) => send("ExecuteScript", { script, args: [] }),
    act: (actions) => send("PerformActions", { actions }),
    type: (id, text) => send("ElementSendKeys", { id, text }),
  };
}

export const ENGINES = { WebKit: startWebKit, Firefox: startFirefox };
