export { takeEscapedGliders } from './gliders.as';
export { nextPiece, startPieces } from './pieces.as';
export { advance, startList, startTrace, wakeAll } from './step.as';
export { addCell, clear, reserveMemory } from './store.as';
