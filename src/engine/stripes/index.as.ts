// Tiles, and what moves them between threads. It is a module of its own so that browsers need not load that.
export * from '../tiles/index.as';
export { setSteppedRows } from '../tiles/grid.as';
export { clear } from '../tiles/store.as';
export { addTile, eraseRows, fingerprintRows, isAwake, nextLiveTile } from './rows.as';
