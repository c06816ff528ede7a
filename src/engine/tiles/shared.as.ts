export * from './index.as';
export { help } from './round.as';
