// Where the builds are, and how Chromium is started for tests and benchmarks.
import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
export const PROGRAM = fileURLToPath(new URL("../../build/test/tiltyard", import.meta.url));

export function launchChromium() {
  return chromium.launch({
    executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
