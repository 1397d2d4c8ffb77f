// What tests add to the page before its own scripts run.

// A frame is drawn only when the test asks, since drawing on the CPU is slow.
export function holdFrames(lockstep) {
  const request = requestAnimationFrame.bind(window);
  const waiting = [];
  window.lines = [];
  if (lockstep) {
    window.requestAnimationFrame = (callback) => waiting.push(callback);
  }
  window.nextFrame = () =>
    new Promise((resolve) =>
      request((time) => resolve(waiting.splice(0).forEach((callback) => callback(time)))),
    );
  window.picture = async () => {
    const copy = new OffscreenCanvas(48, 48).getContext("2d");
    await window.nextFrame();
    copy.drawImage(document.getElementById("canvas"), 0, 0, 48, 48);
    return [...copy.getImageData(0, 0, 48, 48).data];
  };
  window.tap = (code, times) => {
    for (let i = 0; i < times; i++) {
      dispatchEvent(new KeyboardEvent("keydown", { code }));
    }
  };
  window.tiltyard = { print: (line) => window.lines.push(line) };
}

// Acts after the page has read the link, and before the program starts.
export function addArguments({ words, files }) {
  window.tiltyard.preRun = () => {
    window.Module.arguments.unshift(...words);
    for (const [path, text] of Object.entries(files)) {
      window.FS.writeFile(path, text);
    }
  };
}

export function fillStorage() {
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {
      // Half as much may fit.
    }
  }
}
