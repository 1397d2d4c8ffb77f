// A phone's keyboard, and Safari's rule about gestures, on stand-ins in Chromium.
import assert from "node:assert/strict";

import { PHONE, scenario } from "./harness.js";

// As in Safari, these work only while a gesture's event is being handled. The keyboard leaves the
// page's size alone, and shrinks its visual viewport.
function actLikeSafari() {
  const inGesture = () => ["touchend", "mouseup", "keydown"].includes(window.event?.type);
  const viewport = Object.assign(new EventTarget(), { height: innerHeight });
  const showKeyboard = (shown) => {
    window.keyboardShown = shown;
    viewport.height = shown ? 500 : innerHeight;
    setTimeout(() => viewport.dispatchEvent(new Event("resize")));
  };
  Object.defineProperty(window, "visualViewport", { value: viewport });
  addEventListener("focusout", () => showKeyboard(false));
  const { focus } = HTMLElement.prototype;
  HTMLInputElement.prototype.focus = function () {
    showKeyboard(inGesture());
    focus.call(this);
  };
  HTMLInputElement.prototype.click = () => (window.pickerShown = inGesture());
  navigator.clipboard.writeText = async (text) => {
    if (!inGesture() || window.clipboardDenied) {
      throw new DOMException("Denied", "NotAllowedError");
    }
    window.copied = text;
  };
}

const IPHONE = { device: PHONE, prepare: actLikeSafari };

function keyboardShown(game) {
  return game.page.evaluate("window.keyboardShown");
}

async function compose(game, stages, committed) {
  for (const text of stages) {
    await game.devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: 1,
      selectionEnd: 1,
    });
    await game.look();
  }
  await game.page.keyboard.insertText(committed);
  await game.look();
}

scenario("a keyboard opens, types, and closes at a tap that does no more", IPHONE, async (game) => {
  await game.open("game=formations");
  await game.tap("width.field");
  assert.ok(await keyboardShown(game));
  await compose(game, ["3", "17"], "14");
  await game.tapAt([330, 150]);
  await game.look();
  const { units, companies } = await game.tick(60);
  assert.deepEqual([units, companies[0].x, companies[0].z], [70, 0, 0]);
  assert.ok(!(await keyboardShown(game)));
  assert.equal(game.state.window.height, 844);
});

scenario("the lowest field stays in view, and Done takes its number", IPHONE, async (game) => {
  await game.open("game=formations&shape=radial");
  const { widgets } = (await game.tick(2)).window;
  const lowest = Object.keys(widgets).findLast((id) => id.endsWith(".field"));
  await game.tap(lowest);
  await game.look();
  const { height, widgets: shrunk } = (await game.look()).window;
  assert.ok(widgets[lowest].y > 500 && height === 500);
  assert.ok(shrunk[lowest].height >= widgets[lowest].height);

  await game.open("game=formations");
  await game.tap("width.field");
  await game.page.keyboard.type("112");
  await game.page.keyboard.press("Backspace");
  await game.page.evaluate(() => document.activeElement.blur());
  await game.look();
  assert.equal((await game.tick(2)).units, 55);
});

scenario("an input method spells a name, and the link carries it", IPHONE, async (game) => {
  await game.open("game=formations&shape=mask");
  await game.tick(2);
  await game.tap("words.field");
  await compose(game, ["n", "ni hao shi jie"], "你好世界");
  await game.page.keyboard.insertText(" Łódź");
  await game.page.keyboard.press("Enter");
  await game.tick(2);
  assert.ok(!game.shows("notice"));
  await game.tap("pause", "link");
  const link = new URL(await game.page.evaluate("window.copied"));
  assert.equal(link.searchParams.get("text"), "你好世界 Łódź");
});

scenario("the file picker opens inside the tap", IPHONE, async (game) => {
  await game.open("");
  await game.tap("replays", "open");
  assert.ok(await game.page.evaluate("window.pickerShown"));
  await game.open("game=formations&shape=mask");
  await game.tick(2);
  await game.tap("picture");
  assert.ok(await game.page.evaluate("window.pickerShown"));
});

scenario(
  "a refused clipboard is not called a copy, and the link is shown",
  IPHONE,
  async (game) => {
    const noticeWidth = async () => (await game.look()).window.widgets.notice.width;
    await game.open("game=pickup&seed=7");
    await game.tap("pause", "link");
    const copied = await noticeWidth();
    await game.page.evaluate("window.clipboardDenied = true");
    let shown;
    game.page.on("dialog", (dialog) => dialog.dismiss((shown = dialog.defaultValue())));
    await Promise.all([game.page.waitForEvent("dialog"), game.tap("link")]);
    assert.match(shown, /game=pickup.*seed=7/);
    assert.ok((await noticeWidth()) > copied); // The refusal is the longer sentence.
  },
);
