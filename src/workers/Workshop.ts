import { fitsBoard } from '../engine/BoardEngine';
import type { Edit } from '../game/edits';
import type { Snapshot } from '../game/Snapshot';
import type { Window } from '../life/pattern/raster';
import type { PictureFormat, PictureOptions } from '../pictures/options';
import { names, type Input, type Output, type TaskName } from './tasks';
import type { Control, Workers } from './Workers';

/** Up to this many bytes, unpacking and walking a snapshot takes less time than posting it to a thread. */
const LIGHT_BYTES = 32 * 1024;
/** Past this, a task that cannot be interrupted would hold up the quick lane. */
const HEAVY_BYTES = 4 * 2 ** 20;
const LIGHT_CELLS = 256n * 256n;
const LIGHT_POPULATION = 5000;

const isLight = ({ bytes }: Snapshot): boolean => bytes.length <= LIGHT_BYTES;

/** A small file can stand for a vast pattern, so work that follows the cells looks at their number too. */
const isSmall = (snapshot: Snapshot): boolean =>
  isLight(snapshot) && Number(snapshot.summary.population) <= LIGHT_POPULATION;

const isBoardTick = (snapshot: Snapshot, to: bigint): boolean =>
  to - snapshot.generation === 1n && isLight(snapshot) && fitsBoard(snapshot.world);

/** The work that requests ask for, each piece done inline or in a worker as its size calls for. */
export class Workshop {
  private readonly glances = new WeakMap<Snapshot, string>();

  constructor(readonly workers: Workers) {}

  async advance(snapshot: Snapshot, to: bigint, control?: Control): Promise<Snapshot> {
    return (await this.sized('advance', { snapshot, to }, isBoardTick(snapshot, to), control)).snapshot;
  }

  /** For what a page can do without: it gives up if the answer is not quick. */
  async advanceBriefly(snapshot: Snapshot, to: bigint): Promise<Snapshot | undefined> {
    if (isBoardTick(snapshot, to)) return this.advance(snapshot, to);
    return (await this.workers.briefly('advance', { snapshot, to }))?.snapshot;
  }

  async edit(snapshot: Snapshot, edit: Edit, stamp?: Snapshot, control?: Control): Promise<Snapshot> {
    const cells = 'area' in edit ? edit.area.width * edit.area.height : 0n;
    const input = { snapshot, edit, stamp };
    if (cells > 64n * LIGHT_CELLS && edit.kind !== 'clear') {
      return (await this.workers.patiently('edit', input, control)).snapshot;
    }
    const isCheap = isLight(snapshot) && (!stamp || isSmall(stamp)) && cells <= LIGHT_CELLS;
    return (await this.sized('edit', input, isCheap, control)).snapshot;
  }

  async centre(snapshot: Snapshot, laws: string, grow?: boolean): Promise<Snapshot> {
    return (await this.sized('centre', { snapshot, laws, grow }, isLight(snapshot))).snapshot;
  }

  /** Never inline: a few bytes of run counts, or of gzip, can be a great deal of reading. */
  read(bytes: Uint8Array, control?: Control): Promise<Output<'read'>> {
    return this.sized('read', { bytes }, false, control);
  }

  write(snapshot: Snapshot, format: string, control?: Control): Promise<Output<'write'>> {
    const { bounds } = snapshot;
    const isCheap = isSmall(snapshot) && (!bounds || bounds.width * bounds.height <= LIGHT_CELLS);
    return this.sized('write', { snapshot, format }, isCheap, control);
  }

  async raster(snapshot: Snapshot, window: Window): Promise<Uint8Array> {
    const isCheap = isSmall(snapshot) || (isLight(snapshot) && window.columns * window.rows <= LIGHT_CELLS);
    const input = { snapshot, window };
    return (isCheap ? this.workers.inline('raster', input) : await this.workers.run('raster', input)).dots;
  }

  async picture(
    snapshot: Snapshot,
    format: PictureFormat,
    options: PictureOptions,
    control?: Control,
  ): Promise<Uint8Array> {
    return (await this.sized('picture', { snapshot, format, options }, false, control)).bytes;
  }

  explain(snapshot: Snapshot, x: bigint, y: bigint): Promise<Output<'explain'>> {
    return this.sized('explain', { snapshot, x, y }, isLight(snapshot));
  }

  /** The automatic name, which is only looked for on a small board. */
  glance(snapshot: Snapshot): string {
    let name = this.glances.get(snapshot);
    if (name === undefined)
      this.glances.set(snapshot, (name = (isSmall(snapshot) && names.quickName(snapshot.world)) || ''));
    return name;
  }

  private async sized<Name extends TaskName>(
    name: Name,
    input: Input<Name> & ({ snapshot: Snapshot } | { bytes: Uint8Array }),
    isCheap: boolean,
    control?: Control,
  ): Promise<Output<Name>> {
    if (isCheap) return this.workers.inline(name, input);
    const { bytes } = 'snapshot' in input ? input.snapshot : input;
    return this.workers[bytes.length > HEAVY_BYTES ? 'patiently' : 'run'](name, input, control);
  }
}
