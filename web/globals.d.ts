// What the page's scripts use beyond the standard library.

/** The part of Emscripten's FS that is used. */
interface FileSystemInMemory {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  /** Members of Emscripten's Module that replace the page's own. */
  tiltyard?: object;
}
