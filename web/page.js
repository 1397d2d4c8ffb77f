// Starts the program, shows why it stopped, and offers it the page's services.

const WORDS = navigator.language.startsWith("zh")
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
  listening.abort();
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
  const packed = Uint8Array.from(atob(element("program").textContent), (c) => c.charCodeAt(0));
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(unpacked).arrayBuffer();
  return (await WebAssembly.instantiate(bytes, imports)).instance;
}

const input = new PlayerInput();
// Aborting it gives the keys back to the browser, for the notice.
const listening = new AbortController();

var page = {
  input,
  keyboard: new PlayerKeyboard(/** @type {HTMLInputElement} */ (element("typing")), input),
  storage: new MirroredStorage(),
  files: new PlayerFiles(),
  link: new LinkMaker(),
  setFullscreen,
  allowsSound: () => navigator.userActivation?.hasBeenActive ?? true,

  /** @param {() => AudioContext | null} findSound */
  start(findSound) {
    const options = { signal: listening.signal, passive: false };
    input.listen(element("canvas"), options);
    this.keyboard.listen(options);
    // Sound may start only after a gesture, and stops while the tab is hidden.
    for (const change of ["visibilitychange", "keydown", "mousedown", "touchend"]) {
      document.addEventListener(change, () =>
        findSound()?.[document.hidden ? "suspend" : "resume"](),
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
  onExit: (status) => status !== 0 && showFailure(errorLines.join("\n")),
  onAbort: showCrash,
  ...window.tiltyard,
};

addEventListener("error", (event) => showCrash(event.message));
// A phone's keyboard would cover the field that is being typed in.
window.visualViewport?.addEventListener("resize", () => {
  element("canvas").style.height = page.keyboard.typing ? `${window.visualViewport?.height}px` : "";
});
