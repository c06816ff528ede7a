import { readFileSync } from 'node:fs';

/**
 * Writes the engines' WebAssembly into a script in hexadecimal. Base64, which esbuild uses, spells the same bytes in
 * three ways by where they fall, so gzip misses most of what the engines have in common.
 */
export const wasmAsHex = {
  name: 'wasm-as-hex',
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: `export default Uint8Array.from('${readFileSync(path, 'hex')}'.match(/../g), (byte) => parseInt(byte, 16));`,
    }));
  },
};
