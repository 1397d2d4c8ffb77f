// Mirrors the program's home folder, which is in memory, to the browser's local storage.

const HOME = "/home/web_user";
const KEY_PREFIX = "tiltyard:";

class MirroredStorage {
  /** @type {Map<string, string>} What storage held for each path when it was last seen. */
  seen = new Map();

  /**
   * Brings in what an earlier visit or another tab saved. A file that could not be stored stays.
   * @param {FileSystemInMemory} files
   */
  fetch(files) {
    const stored = readStorage();
    for (const [path, text] of stored) {
      if (text !== this.seen.get(path)) {
        files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        files.writeFile(
          path,
          Uint8Array.from(text, (character) => character.charCodeAt(0)),
        );
        this.seen.set(path, text);
      }
    }
  }

  /**
   * Stores what has changed, and returns whether all of it fitted.
   * @param {FileSystemInMemory} files
   */
  commit(files) {
    const present = new Map(readFolder(files, HOME));
    // New files go first. If one that was renamed does not fit, its old copy must stay.
    const paths = [...present.keys()].filter((path) => !this.seen.has(path));
    /** @type {Set<string | undefined>} */
    const unsaved = new Set();
    for (const path of [...paths, ...this.seen.keys()]) {
      const text = present.get(path);
      const before = this.seen.get(path);
      const onlyCopy = before !== undefined && unsaved.has(before);
      if (text !== before && (onlyCopy || !this.store(path, text))) {
        unsaved.add(text);
      }
    }
    return unsaved.size === 0;
  }

  /**
   * @param {string} path
   * @param {string | undefined} text Undefined removes it.
   */
  store(path, text) {
    const key = KEY_PREFIX + path.slice(HOME.length);
    try {
      if (text === undefined) {
        localStorage.removeItem(key);
        this.seen.delete(path);
      } else {
        localStorage.setItem(key, text);
        this.seen.set(path, text);
      }
      return true;
    } catch {
      return false; // Blocked or full.
    }
  }
}

/** @returns {[string, string][]} Each stored path and its text; none if storage is blocked. */
function readStorage() {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(`${KEY_PREFIX}/`))
      .map(([key, text]) => [HOME + key.slice(KEY_PREFIX.length), text]);
  } catch {
    return [];
  }
}

/**
 * @param {FileSystemInMemory} files
 * @param {string} folder
 * @returns {[string, string][]} Each path below it, and its bytes as one character each.
 */
function readFolder(files, folder) {
  const names = files.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    if (files.isDir(files.stat(path).mode)) {
      return readFolder(files, path);
    }
    return [[path, Array.from(files.readFile(path), (byte) => String.fromCharCode(byte)).join("")]];
  });
}
