// Mirrors the program's home folder, which is in memory, to the browser's local storage.
//
// Each file is one key, so tabs that write different files never meet. A file that another tab has
// changed since this one fetched it is neither replaced nor removed. What cannot be stored stays in
// memory for the visit, and what was stored before it stays too.

const HOME = "/home/web_user";
const KEY_PREFIX = "tiltyard:";
// Ghosts and set-ups are stored only while this many characters stay free for records and settings.
const RESERVE_LENGTH = 512 * 1024;
const RESERVE_KEY = `${KEY_PREFIX}reserve`;

class MirroredStorage {
  /** @type {Map<string, string>} What storage held for each path when it was last seen. */
  stored = new Map();
  /** @type {Map<string, string>} The stamp of each file in memory, when it was last seen. */
  stamps = new Map();
  /** @type {Map<string, string>} The text of each file that could not be stored. */
  unstored = new Map();
  askedToPersist = false;

  /**
   * Brings in what an earlier visit or another tab saved or removed.
   * @param {FileSystemInMemory} files
   */
  fetch(files) {
    const stored = readStorage() ?? this.stored;
    for (const path of this.stored.keys()) {
      if (!stored.has(path) && !this.unstored.has(path) && this.stamps.delete(path)) {
        attempt(() => files.unlink(path));
      }
    }
    for (const [path, text] of stored) {
      if (text !== this.stored.get(path)) {
        files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        files.writeFile(path, bytesOf(text));
        this.stamps.set(path, stampOf(files, path));
        this.unstored.delete(path);
      }
    }
    this.stored = stored;
  }

  /**
   * Stores what has changed since the last call, and returns whether all of that is stored.
   * @param {FileSystemInMemory} files
   */
  commit(files) {
    const before = this.stamps;
    this.stamps = new Map(listFiles(files, HOME).map((path) => [path, stampOf(files, path)]));
    // New files go first: one of them may be another's old text, moved aside.
    const changed = [...this.stamps.keys()]
      .filter((path) => this.stamps.get(path) !== before.get(path))
      .sort((a, b) => Number(before.has(a)) - Number(before.has(b)));
    const removed = [...before.keys()].filter((path) => !this.stamps.has(path));
    const replays = changed.filter((path) => path.endsWith(".replay"));
    /** @param {string} path */
    const write = (path) => this.store(path, textOf(files.readFile(path)));

    const written = changed.filter((path) => !replays.includes(path)).map(write);
    if (replays.length > 0) {
      const reserved = attempt(() => localStorage.setItem(RESERVE_KEY, " ".repeat(RESERVE_LENGTH)));
      written.push(...(reserved ? replays.map(write) : [false]));
      attempt(() => localStorage.removeItem(RESERVE_KEY));
    }
    if (written.includes(true) && !this.askedToPersist) {
      this.askedToPersist = true; // Or Safari erases everything after some days away.
      navigator.storage?.persist?.().catch(() => {});
    }
    // A removed file may be the old copy of one that did not fit.
    return written.every(Boolean) && removed.map((path) => this.store(path, null)).every(Boolean);
  }

  /**
   * @param {string} path
   * @param {string | null} text Null removes it.
   */
  store(path, text) {
    const key = KEY_PREFIX + path.slice(HOME.length);
    const before = this.stored.get(path) ?? null;
    this.unstored.delete(path);
    const onlyCopy = before !== null && [...this.unstored.values()].includes(before);
    let done = false;
    attempt(() => {
      if (!onlyCopy && [before, text].includes(localStorage.getItem(key))) {
        if (text === null) {
          localStorage.removeItem(key);
          this.stored.delete(path);
        } else {
          localStorage.setItem(key, text);
          this.stored.set(path, text);
        }
        done = true;
      }
    });
    if (!done && text !== null) {
      this.unstored.set(path, text);
    }
    return done;
  }
}

/**
 * Storage throws when it is blocked or full.
 * @param {() => void} action
 */
function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** @returns {Map<string, string> | undefined} Each stored path's text, unless storage is blocked. */
function readStorage() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(`${KEY_PREFIX}/`));
    return new Map(ours.map((key) => [HOME + key.slice(KEY_PREFIX.length), localStorage[key]]));
  } catch {
    return undefined;
  }
}

/**
 * Storage holds a file's bytes as one character each.
 * @param {Uint8Array} bytes
 */
function textOf(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} text */
function bytesOf(text) {
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

/**
 * Differs whenever the file has been saved, so that a commit need not read every file. A save puts
 * a new file in the old one's place.
 * @param {FileSystemInMemory} files
 * @param {string} path
 */
function stampOf(files, path) {
  const { ino, size, mtime } = files.stat(path);
  return `${ino} ${size} ${Number(mtime)}`;
}

/**
 * @param {FileSystemInMemory} files
 * @param {string} folder
 * @returns {string[]} The path of each file below it.
 */
function listFiles(files, folder) {
  return files
    .readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (files.isDir(files.stat(path).mode) ? listFiles(files, path) : path));
}
