import type { Family } from '../../states/ManyStateRule';

export const GOLLY_FAMILIES: readonly Family[] = [];
