// Starts the program, shows why it stopped, and offers it the page's services.

const LANGUAGE = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const WORDS = LANGUAGE.startsWith("zh")
  ? { tooOld: "此浏览器版本太旧。", again: "打开菜单", failed: "游戏无法继续运行。" }
  : {
      tooOld: "This browser is too old for the game.",
      again: "Open the menu",
      failed: "The game could not go on.",
    };

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function showFailure(text) {
  running.abort();
  element("message").textContent = text;
  Object.assign(element("again"), { textContent: WORDS.again, hidden: false });
  element("notice").hidden = false;
}

/** @param {unknown} cause */
function showCrash(cause) {
  console.error(cause);
  showFailure(`${WORDS.failed}\n${cause}`);
}

/** @param {boolean} wanted */
function setFullscreen(wanted) {
  if (!wanted && document.fullscreenElement) {
    void document.exitFullscreen();
  } else if (wanted && document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen().catch(() => {});
  }
}

/** @param {WebAssembly.Imports} imports */
async function unpackProgram(imports) {
  const packed = bytesOf(atob(element("program").textContent));
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(unpacked).arrayBuffer();
  return (await WebAssembly.instantiate(bytes, imports)).instance;
}

/**
 * Calls into the program, unless it has stopped. Only what fails in there is the game's crash:
 * extensions and in-app browsers put scripts of their own in the page.
 * @param {() => void} call
 */
function callProgram(call) {
  try {
    if (!running.signal.aborted) {
      call();
    }
  } catch (cause) {
    if (/** @type {Error} */ (cause)?.name !== "ExitStatus") {
      showCrash(cause);
    }
  }
}

// A phone's keyboard would cover the field that is being typed in.
function fitAboveKeyboard() {
  element("canvas").style.height = page.keyboard.typing ? `${window.visualViewport?.height}px` : "";
}

// The files beside the page make it an app that works offline. It runs as well without them.
async function offerInstallation() {
  await navigator.serviceWorker.register("offline.js");
  for (const [rel, href] of [
    ["manifest", "manifest.json"],
    ["apple-touch-icon", "icon.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

const input = new PlayerInput();
// Aborted when the program stops, which gives the keys back to the browser.
const running = new AbortController();

var page = {
  input,
  keyboard: new PlayerKeyboard(/** @type {HTMLInputElement} */ (element("typing")), input),
  storage: new MirroredStorage(),
  files: new PlayerFiles(/** @type {HTMLInputElement} */ (element("picker"))),
  link: new LinkClipboard(),
  allowsSound: () => navigator.userActivation?.hasBeenActive ?? true,

  /** @param {{frame(): void, respond(): void, sound(): AudioContext | null}} program */
  run(program) {
    const options = { signal: running.signal, passive: false };
    const respond = () => callProgram(program.respond);
    input.listen(element("canvas"), options);
    this.keyboard.listen(options);
    // These come after the listeners above, so the event is in the queue by then.
    addEventListener("mouseup", respond, options);
    addEventListener("touchend", respond, options);
    addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) && respond(), options);
    const frame = () =>
      callProgram(() => {
        requestAnimationFrame(frame);
        program.frame();
      });
    requestAnimationFrame(frame);
    // Sound may start only after a gesture, and stops while the tab is hidden.
    for (const change of ["visibilitychange", "keydown", "mousedown", "touchend"]) {
      document.addEventListener(change, () =>
        program.sound()?.[document.hidden ? "suspend" : "resume"](),
      );
    }
  },
};

/** @type {string[]} */
const errorLines = [];

// A script that runs before this one may set window.tiltyard to replace any of these.
var Module = {
  thisProgram: "tiltyard",
  arguments: linkToArguments(location.search),
  /** @param {string} line */
  printErr: (line) => errorLines.push(line.replace(/^tiltyard: /, "")),
  /**
   * @param {WebAssembly.Imports} imports
   * @param {(instance: WebAssembly.Instance) => void} start
   */
  instantiateWasm(imports, start) {
    unpackProgram(imports)
      .then(start, (cause) => showFailure(`${WORDS.tooOld}\n${cause}`))
      .catch(showCrash);
    return {};
  },
  /** @param {number} status */
  onExit: (status) => (status === 0 ? running.abort() : showFailure(errorLines.join("\n"))),
  onAbort: showCrash,
  ...window.tiltyard,
};

if (location.protocol !== "file:") {
  offerInstallation().catch(() => {});
}
window.visualViewport?.addEventListener("resize", fitAboveKeyboard);
element("typing").addEventListener("blur", fitAboveKeyboard);
