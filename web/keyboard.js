// Keys and their labels, and a hidden text box for input methods and phones' keyboards.

const COMPOSING_KEY_CODE = 229;
// The KeyboardEvent.code of each key whose name is not just that in lower case.
/** @type {Record<string, string>} */
const KEY_NAMES = {
  NumpadEnter: "enter",
  NumpadSubtract: "minus",
  NumpadAdd: "equal",
  BracketLeft: "left_bracket",
  BracketRight: "right_bracket",
  PageUp: "page_up",
  PageDown: "page_down",
};
// The keys that the games know. The function keys are left to the browser.
const GAME_KEYS = new RegExp(
  "^(?:Key|Digit|Arrow|Numpad(?=\\d))?(\\w|Up|Down|Left|Right|Space|Enter|Escape|Tab|Backspace|" +
    "Shift|Control|Alt|Delete|Insert|Home|End|Minus|Equal|Backslash|Semicolon|Quote|Backquote|" +
    "Comma|Period|Slash)(?:Left|Right)?$",
);

/**
 * @param {string} code
 * @returns {string | undefined} The name of the button in that place, as in settings.
 */
function buttonName(code) {
  const name = GAME_KEYS.exec(code)?.[1].toLowerCase();
  return KEY_NAMES[code] ?? (name && code.startsWith("Numpad") ? `keypad_${name}` : name);
}

class PlayerKeyboard {
  /** @type {Map<string | undefined, string>} What each button types on the player's layout. */
  layout = new Map();
  /** @type {string[]} What the box held after its last change. */
  before = [];
  typing = false;

  /**
   * @param {HTMLInputElement} box
   * @param {PlayerInput} input
   */
  constructor(box, input) {
    this.box = box;
    this.input = input;
    // Only some browsers tell the layout. In the rest, each key is learnt as it is pressed.
    navigator.keyboard
      ?.getLayoutMap()
      .then((map) => map.forEach((text, code) => this.learn(code, text)))
      .catch(() => {});
  }

  /** @param {AddEventListenerOptions} options */
  listen(options) {
    addEventListener("keydown", (event) => this.onKey(event, "down"), options);
    addEventListener("keyup", (event) => this.onKey(event, "up"), options);
    this.box.addEventListener("input", () => this.onText());
    // A click must not take the focus from the box, but the Done key of a phone does.
    addEventListener("mousedown", (event) => this.typing && event.preventDefault(), options);
    this.box.addEventListener(
      "blur",
      () => this.typing && document.hasFocus() && this.input.tap("enter"),
    );
    // Android's Back hides the keyboard and leaves the focus. Another tap brings it up again.
    addEventListener("touchend", () => this.typing && this.box.focus(), options);
  }

  /**
   * @param {string} code
   * @param {string} text
   */
  learn(code, text) {
    if ([...text].length === 1 && !code.startsWith("Numpad")) {
      this.layout.set(buttonName(code), text);
    }
  }

  /** @param {string} button */
  textOf(button) {
    return this.layout.get(button) ?? "";
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    if (typing !== this.typing) {
      this.typing = typing;
      Object.assign(this.box, { hidden: !typing, value: "" });
      this.before = [];
      this.box[typing ? "focus" : "blur"]();
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {"down" | "up"} change
   */
  onKey(event, change) {
    // A phone's keyboard has no codes, but its Enter and Backspace have the same names.
    const button = buttonName(event.code || (event.key?.length > 1 ? event.key : ""));
    if (change === "down" && event.metaKey && !this.typing) {
      this.input.loseFocus(); // macOS sends no releases while Command is down.
    }
    if (!button || (change === "down" && this.isForBrowser(event, button))) {
      return;
    }
    this.input.send(change, { button, repeat: event.repeat });
    if (change === "down") {
      event.preventDefault();
      this.learn(event.shiftKey ? "" : event.code, event.key);
    }
  }

  /**
   * Shortcuts are the browser's, and so is whatever edits the box.
   * @param {KeyboardEvent} event
   * @param {string} button
   */
  isForBrowser(event, button) {
    const modified = (event.ctrlKey || event.altKey) && button !== "control" && button !== "alt";
    const edits =
      /^(.|Dead|[^ -~]+)$/.test(event.key) || (button === "backspace" && this.box.value !== "");
    return (
      event.metaKey || modified || event.keyCode === COMPOSING_KEY_CODE || (this.typing && edits)
    );
  }

  // An input method rewrites the word as it goes, so each change is sent as erasures and a new end.
  onText() {
    const now = [...this.box.value];
    let same = 0;
    while (same < now.length && now[same] === this.before[same]) {
      same++;
    }
    for (let erased = same; erased < this.before.length; erased++) {
      this.input.tap("backspace");
    }
    for (const character of now.slice(same)) {
      this.input.send("text", { character: character.codePointAt(0) });
    }
    this.before = now;
  }
}
