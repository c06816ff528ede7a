import { buildClient } from './client.mjs';
import { buildIcons } from './icons.mjs';
import { buildNode } from './node.mjs';
import { buildViewer } from './viewer.mjs';
import { buildWasm } from './wasm.mjs';

await buildWasm();
await buildClient();
await buildViewer();
buildIcons();
await buildNode();
