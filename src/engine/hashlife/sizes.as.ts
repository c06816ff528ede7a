// What differs when a leaf holds states: see ../states/hashlife/, which stands in for this file and block.as.ts.
export { BLOCK_LEVEL, NODES } from './layout';
