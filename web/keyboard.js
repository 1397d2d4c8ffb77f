// What the keys are labelled, and a hidden text box for input methods and phones' keyboards.

const BACKSPACE = 8;

class PlayerKeyboard {
  /** @type {Map<string, string>} From a key's place to what it types. */
  layout = new Map();
  /** @type {number[]} Code points that the program has yet to take. */
  pending = [];
  /** @type {string[]} What the box held after its last change. */
  before = [];
  typing = false;

  /** @param {HTMLInputElement} box */
  constructor(box) {
    this.box = box;
    box.addEventListener("input", () => this.noteChange());
    // iOS shows its keyboard only for a focus that comes inside a gesture.
    for (const gesture of ["touchend", "mouseup"]) {
      addEventListener(gesture, () => this.typing && box.focus());
    }
    // Only some browsers tell the layout. In the rest, each key is learnt as it is pressed.
    navigator.keyboard
      ?.getLayoutMap()
      .then((map) => (this.layout = new Map([...map, ...this.layout])))
      .catch(() => {});
    addEventListener("keydown", (event) => {
      if ([...event.key].length === 1 && !event.shiftKey && !event.altKey) {
        this.layout.set(event.code, event.key);
      }
    });
  }

  /** @param {string} code */
  textOf(code) {
    return this.layout.get(code) ?? "";
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    this.typing = typing;
    this.box.hidden = !typing;
    this.box.value = "";
    this.before = [];
    if (typing) {
      this.box.focus();
    } else {
      this.box.blur();
    }
  }

  // An input method rewrites the word as it goes, so each change is sent as an erasure and a tail.
  noteChange() {
    const now = [...this.box.value];
    let same = 0;
    while (same < now.length && now[same] === this.before[same]) {
      same++;
    }
    this.pending = this.pending.concat(
      this.before.slice(same).map(() => BACKSPACE),
      now.slice(same).map((character) => character.codePointAt(0) ?? 0),
    );
    this.before = now;
  }

  nextCharacter() {
    return this.pending.shift() ?? 0;
  }
}
