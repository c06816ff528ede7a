const { readFileSync } = require('node:fs');

/** Importing a .wasm file gives its bytes, as esbuild's binary loader does in the build. */
exports.process = (_text, path) => ({
  code: `module.exports = new Uint8Array(Buffer.from('${readFileSync(path, 'base64')}', 'base64'));`,
});
