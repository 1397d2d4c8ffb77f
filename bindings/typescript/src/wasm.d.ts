// The bundler puts the library's bytes here.
declare module "tiltyard.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
