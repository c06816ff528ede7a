// Stands in for ../../hashlife/sizes.as.ts.
import { ANSWERS_END, STATE_BLOCK_LEVEL } from '../layout';

export const BLOCK_LEVEL = STATE_BLOCK_LEVEL;
export const NODES = ANSWERS_END;
