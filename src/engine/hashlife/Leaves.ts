import type { Pattern } from '../../life/pattern/Pattern';
import { traitsOf } from '../../life/pattern/traits';
import type { Rule } from '../../life/Rule';
import type { Coverage } from '../coverage';
import type { Engine } from '../Engine';
import type { Host } from '../kernel/Program';
import { BLOCK_LEVEL } from './layout';
import { bitLoader, type Centre, type Loader } from './loading';
import { HASHLIFE, type Nodes } from './program';
import { Tree } from './Tree';

export interface TreeReader extends Pick<
  Engine,
  'population' | 'stateCounts' | 'bounds' | 'raster' | 'pattern'
> {
  coverage(): Coverage;
}

/** All that depends on how HashLife's leaves hold their cells. */
export interface Leaves {
  /** The level of a square of four leaves. */
  readonly blockLevel: number;
  readonly alternates: boolean;
  start(host: Host): Nodes;
  loader(nodes: Nodes, pattern: Pattern): Loader;
  reader(nodes: Nodes, centre: Centre): TreeReader;
}

export const bitLeaves = (rule: Rule): Leaves => ({
  blockLevel: BLOCK_LEVEL,
  alternates: traitsOf(rule).alternates,
  start: (host) => HASHLIFE.start(rule, host),
  loader: bitLoader,
  reader: (nodes, centre) => new Tree(nodes, centre),
});
