export { setSeen } from '../answers.as';
export { addLeaf, clear, copy, count, fingerprint, hasStatesFrom, overwrite, packLeaf } from './areas.as';
export { setLists, setSums, stepBySums } from './far.as';
export { stepByAnswers, stepByLiveCells } from './near.as';
