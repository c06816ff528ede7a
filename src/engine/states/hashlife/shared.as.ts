export * from './index.as';
export { help } from '../../hashlife/successor.as';
