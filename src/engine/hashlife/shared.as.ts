export * from './index.as';
export { help } from './successor.as';
