import type { Family } from '../../states/ManyStateRule';

export const NEIGHBOURHOOD_FAMILIES: readonly Family[] = [];
