import type { Topology } from '../Topology';

/** For a rule that fills its grid. */
export const endlessGridFault = ({ box }: Topology): string | undefined =>
  box ? undefined : 'brings empty space to life, so it needs a bounded grid';
