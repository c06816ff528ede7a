import { instantiate, type Modules } from '../kernel/Program';
import { setUp, type Shape } from '../tiles/shape';
import { withHalos, type Rows } from './cuts';
import { pack, unpack, type Parcel } from './parcels';
import type { Exports, StripeTiles } from './program';

export interface Plan {
  readonly modules: Modules;
  readonly shape: Shape;
  readonly generation: bigint;
  readonly memoryBytes: number;
  readonly rows: Rows;
}

/** How a stripe stands after a round. The counts include its halos. */
export interface Report {
  readonly top: Parcel;
  readonly bottom: Parcel;
  readonly tileCount: number;
  readonly awakeCount: number;
  readonly visits: number;
}

const ANY_VISITS = 2 ** 31 - 1;

/** One thread's rows of tiles, and a halo of one row on either side. */
export class Stripe {
  private readonly tiles: StripeTiles;
  private readonly rows: Rows;

  constructor({ modules, shape, generation, memoryBytes, rows }: Plan) {
    this.rows = rows;
    this.tiles = instantiate<Exports>(modules);
    this.tiles.setSteppedRows(...withHalos(rows));
    setUp(this.tiles, shape, generation, memoryBytes);
  }

  /** Replaces the halos with what arrives, and steps. There is no report if memory ran out. */
  step(arrivals: readonly Parcel[], generations: number): Report | undefined {
    const { tiles } = this;
    const [first, stop] = this.rows;
    const visitsBefore = tiles.visits.value;
    tiles.eraseRows(stop, first);
    for (const parcel of arrivals) unpack(tiles, parcel);
    if (tiles.run(generations, ANY_VISITS) < generations) return undefined;
    return {
      top: pack(tiles, [first, first + 1]),
      bottom: pack(tiles, [stop - 1, stop]),
      tileCount: tiles.tileCount.value,
      awakeCount: tiles.awake.value,
      visits: tiles.visits.value - visitsBefore,
    };
  }

  fingerprint(): bigint {
    return this.tiles.fingerprintRows(...this.rows);
  }

  cells(): Parcel {
    return pack(this.tiles, this.rows);
  }
}
