export * from './index.as';
export { help } from '../../tiles/round.as';
