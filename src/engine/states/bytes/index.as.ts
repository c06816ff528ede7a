export { setSeen } from '../answers.as';
export {
  addLeaf,
  clear,
  copy,
  count,
  fingerprint,
  hasCells,
  overwrite,
  packLeaf,
  setAreas,
} from './areas.as';
export { setLists, setSums, stepBySums } from './far.as';
export { stepByAnswers } from './near.as';
