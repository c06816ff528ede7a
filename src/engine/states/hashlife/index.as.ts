export * from '../../hashlife/index.as';
export { setSeen } from '../answers.as';
