// Files that the player downloads, picks, drops or pastes.

// More than any replay may hold. The rest of a longer file is not read.
const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_NAME_LENGTH = 60;
const MAX_PICTURE_SIDE = 1024;
const DOWNLOAD_TIMEOUT_MS = 60000;

/**
 * The program reads only PNG, and a phone's photos are not. This fails for any other file, and for
 * one that is a PNG already.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function asPng(file) {
  if (!file.type.startsWith("image/") || file.type === "image/png" || file.size > MAX_FILE_BYTES) {
    throw new TypeError(`not converted: ${file.type}`);
  }
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, MAX_PICTURE_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.convertToBlob();
}

class PlayerFiles {
  /** @type {{name: string, bytes: Uint8Array} | null} */
  opened = null;
  lastPath = "";

  /** @param {HTMLInputElement} picker */
  constructor(picker) {
    this.picker = picker;
    this.picker.addEventListener("change", () => this.open(this.picker.files?.[0]));
    addEventListener("paste", (event) => this.open(event.clipboardData?.files[0]));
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
      const contents = await asPng(file).catch(() => file.slice(0, MAX_FILE_BYTES));
      const buffer = await contents.arrayBuffer().catch(() => new ArrayBuffer(0));
      const name = [...file.name]
        .slice(-MAX_NAME_LENGTH)
        .join("")
        .replace(/\/|^\.*$/g, "_");
      this.opened = { name, bytes: new Uint8Array(buffer) };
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
