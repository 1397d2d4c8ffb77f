// Gathers the mouse, touch and gamepads for engine/platform/browser/devices.c.

// A wheel's notch in each of the units that browsers report: pixels, lines and pages.
const WHEEL_NOTCH = [100, 3, 1];
const MOUSE_BUTTONS = ["mouse_left", "mouse_middle", "mouse_right"];
const PAD_BUTTON_COUNT = 16;
// A device with more is a panel of switches, which stay on, rather than a gamepad.
const MAX_PAD_CONTROLS = 64;

/**
 * As the engine's event_t, but with the button's name, and places in CSS pixels.
 * @typedef {object} InputDetails
 * @property {string} [button]
 * @property {boolean} [repeat]
 * @property {number} [pointer]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [character]
 * @typedef {"down" | "up" | "pointer" | "wheel" | "text" | "blur"} InputType
 */

class PlayerInput {
  /** @type {(InputDetails & {type: InputType})[]} What the program has yet to take. */
  events = [];
  /** @type {(number | null)[]} The identifier of the touch that each pointer after 0 follows. */
  fingers = [];

  /**
   * @param {InputType} type
   * @param {InputDetails} [details]
   */
  send(type, details) {
    this.events.push({ type, button: "none", pointer: 0, x: 0, y: 0, character: 0, ...details });
  }

  /** @param {string} button */
  tap(button) {
    this.send("down", { button });
    this.send("up", { button });
  }

  loseFocus() {
    this.fingers = []; // Their releases may never come.
    this.send("blur");
  }

  /**
   * @param {HTMLElement} canvas
   * @param {AddEventListenerOptions} options
   */
  listen(canvas, options) {
    canvas.addEventListener("mousedown", (event) => this.onMouse(event, "down"), options);
    // These two are heard on the window, so that a drag can end outside the canvas.
    addEventListener("mousemove", (event) => this.onMouse(event), options);
    addEventListener("mouseup", (event) => this.onMouse(event, "up"), options);
    canvas.addEventListener("wheel", (event) => this.onWheel(event), options);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    canvas.addEventListener("touchstart", (event) => this.onTouch(event, "down"), options);
    canvas.addEventListener("touchmove", (event) => this.onTouch(event), options);
    canvas.addEventListener("touchend", (event) => this.onTouch(event, "up"), options);
    // The system took the gesture: the player did not let go.
    canvas.addEventListener("touchcancel", () => this.loseFocus(), options);
    addEventListener("blur", () => this.loseFocus(), options);
    // The browser keeps for itself the Escape that leaves full screen.
    document.addEventListener(
      "fullscreenchange",
      () => document.fullscreenElement || this.loseFocus(),
    );
    document.addEventListener("visibilitychange", () => document.hidden && this.loseFocus());
  }

  /**
   * The default action stays, since a click must give a framed page the keyboard.
   * @param {MouseEvent} event
   * @param {"down" | "up"} [change]
   */
  onMouse(event, change) {
    this.send("pointer", { x: event.clientX, y: event.clientY });
    if (change && event.button in MOUSE_BUTTONS) {
      this.send(change, { button: MOUSE_BUTTONS[event.button] });
    }
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    event.preventDefault();
    this.send("wheel", { y: -event.deltaY / WHEEL_NOTCH[event.deltaMode] });
  }

  /**
   * @param {TouchEvent} event
   * @param {"down" | "up"} [change]
   */
  onTouch(event, change) {
    event.preventDefault(); // Or the browser would make up mouse clicks.
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const finger =
        change === "down"
          ? [...this.fingers, null].indexOf(null)
          : this.fingers.indexOf(identifier);
      if (finger >= 0) {
        this.fingers[finger] = change === "up" ? null : identifier;
        this.send("pointer", { pointer: finger + 1, x: clientX, y: clientY });
        if (change) {
          this.send(change, { button: "touch", pointer: finger + 1 });
        }
      }
    }
  }
}

/** @returns {number[][]} For each gamepad's index, its pad_state_t, or nothing. */
function readGamepads() {
  try {
    return Array.from(navigator.getGamepads(), (pad) => {
      if (!pad || Math.max(pad.buttons.length, pad.axes.length) > MAX_PAD_CONTROLS) {
        return [];
      }
      const buttons = Array.from(
        { length: PAD_BUTTON_COUNT },
        (_, i) => pad.buttons[i]?.value ?? 0,
      );
      // On an unknown layout the third axis may be a trigger that rests at -1.
      return [1, ...buttons, ...pad.axes.slice(0, pad.mapping === "standard" ? 4 : 2)];
    });
  } catch {
    return []; // A frame on another site may be denied them.
  }
}
