import type { Family } from '../../states/ManyStateRule';

export const LIFEVIEWER_FAMILIES: readonly Family[] = [];
