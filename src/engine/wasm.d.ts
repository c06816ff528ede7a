/** Importing a compiled module gives its bytes. */
declare module '*.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}
