// Files that the player downloads, picks or drops on the page.

// More than any replay may hold. The rest of a longer file is not read.
const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_NAME_LENGTH = 60;
const DOWNLOAD_TIMEOUT_MS = 60000;

class PlayerFiles {
  /** @type {{name: string, bytes: Uint8Array} | null} */
  opened = null;
  lastPath = "";
  picker = Object.assign(document.createElement("input"), { type: "file" });

  constructor() {
    this.picker.addEventListener("change", () => this.open(this.picker.files?.[0]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.open(event.dataTransfer?.files[0]);
    });
  }

  pick() {
    this.picker.value = ""; // Or the same file twice would not be a change.
    this.picker.click();
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (file) {
      // A folder cannot be read. The program reports it as an empty file.
      const buffer = await file
        .slice(0, MAX_FILE_BYTES)
        .arrayBuffer()
        .catch(() => new ArrayBuffer(0));
      this.opened = { name: file.name.slice(-MAX_NAME_LENGTH), bytes: new Uint8Array(buffer) };
    }
  }

  /**
   * @param {FileSystemInMemory} files
   * @returns {string} The path of a newly opened file, or "".
   */
  take(files) {
    if (!this.opened) {
      return "";
    }
    if (this.lastPath) {
      files.unlink(this.lastPath);
    }
    this.lastPath = `/tmp/${this.opened.name}`;
    files.writeFile(this.lastPath, this.opened.bytes);
    this.opened = null;
    return this.lastPath;
  }

  /**
   * @param {FileSystemInMemory} files
   * @param {string} path
   */
  download(files, path) {
    const href = URL.createObjectURL(new Blob([files.readFile(path)]));
    files.unlink(path);
    const download = path.slice(path.lastIndexOf("/") + 1);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIMEOUT_MS);
  }
}
