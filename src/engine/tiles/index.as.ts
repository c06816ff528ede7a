export { addLeaf, findBounds, fingerprint, liveCells, population, wakeAdded } from './cells.as';
export { setGrid } from './grid.as';
export { awake, run, visits } from './run.as';
export { setSeamCount } from './seams.as';
export { setParity } from './step.as';
export { columnOf, end, isFull, rowOf, setMemoryLimit, tileCount } from './store.as';
