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
  element("message").textContent = text;
  Object.assign(element("again"), { textContent: WORDS.again, hidden: false });
  element("notice").hidden = false;
}

/** @param {unknown} cause */
function showCrash(cause) {
  console.error(cause);
  showFailure(`${WORDS.failed}\n${cause}`);
}

// Sound may start only after a gesture, and stops while the tab is hidden.
class SoundGate {
  /** @type {() => AudioContext | null} The program replaces this. */
  find = () => null;

  constructor() {
    for (const change of ["visibilitychange", "keydown", "mousedown", "touchend"]) {
      document.addEventListener(change, () => {
        void (document.hidden ? this.find()?.suspend() : this.find()?.resume());
      });
    }
  }

  allowed() {
    return navigator.userActivation?.hasBeenActive ?? true;
  }
}

function allowsGamepads() {
  try {
    return Boolean(navigator.getGamepads());
  } catch {
    return false;
  }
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
  const text = atob(element("program").textContent);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    packed[i] = text.charCodeAt(i);
  }
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(unpacked).arrayBuffer();
  return (await WebAssembly.instantiate(bytes, imports)).instance;
}

var page = {
  storage: new MirroredStorage(),
  files: new PlayerFiles(),
  keyboard: new PlayerKeyboard(/** @type {HTMLInputElement} */ (element("typing"))),
  link: new LinkMaker(),
  sound: new SoundGate(),
  allowsGamepads: allowsGamepads(),
  setFullscreen,
};

/** @type {string[]} */
const complaints = [];

// A script that runs before this one may set window.tiltyard to replace any of these.
var Module = {
  thisProgram: "tiltyard",
  arguments: linkToArguments(location.search),
  /** @param {string} line */
  printErr: (line) => complaints.push(line.replace(/^tiltyard: /, "")),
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
  onExit: (status) => status !== 0 && showFailure(complaints.join("\n")),
  onAbort: showCrash,
  ...window.tiltyard,
};

addEventListener("error", (event) => showCrash(event.message));
// A phone's keyboard would cover the field that is being typed in.
window.visualViewport?.addEventListener("resize", () => {
  element("canvas").style.height = page.keyboard.typing ? `${window.visualViewport?.height}px` : "";
});
element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
