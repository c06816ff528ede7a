import type { Family } from '../../states/ManyStateRule';

export const MCELL_FAMILIES: readonly Family[] = [];
