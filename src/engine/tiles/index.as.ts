export { addLeaf, findBounds, fingerprint, liveCells, population, wakeAdded } from './cells.as';
export { setGrid } from './grid.as';
export { setSeamCount } from './seams.as';
export { awake, run, setParity, visits } from './step.as';
export { columnOf, end, isFull, rowOf, setMemoryLimit, tileCount } from './store.as';
