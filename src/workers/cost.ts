import { fitsBoard } from '../engine/BoardEngine';
import { hasTable } from '../engine/Engine';
import { SMALL_BYTES } from '../files/Form';
import type { BufferedBytes } from '../files/FileBackedBuffer';
import { imageKindOf, isReadable } from '../formats/imageKinds';
import type { Edit } from '../game/edits';
import type { Snapshot } from '../game/Snapshot';
import type { Window } from '../life/pattern/raster';
import { cellCountOf } from '../life/pattern/summary';
import { traitsOf } from '../life/pattern/traits';

/** Light work is done inline, and heavy work waits for a slow thread. The rest gets a short try first. */
export type Cost = 'light' | 'unknown' | 'heavy';

export type OnBoard<More = unknown> = { readonly snapshot: Snapshot } & More;

/** Up to this many bytes, unpacking and walking a snapshot takes less time than posting it to a thread. */
const LIGHT_BYTES = 32 * 1024;
/** Past these, a task that cannot be interrupted would hold up the quick threads. */
const HEAVY_BYTES = 4 * 2 ** 20;
const HEAVY_CELLS = 2048n * 2048n;
const LIGHT_CELLS = 256n * 256n;
const LIGHT_POPULATION = 5000;

const isLight = ({ bytes }: Snapshot): boolean => bytes.length <= LIGHT_BYTES;

/** A small file can encode a vast pattern, so work that is proportional to the cells checks their number too. */
export const isSmall = (snapshot: Snapshot): boolean =>
  isLight(snapshot) && cellCountOf(snapshot.summary) <= LIGHT_POPULATION;

export const heavy = (): Cost => 'heavy';

export const unknown = (): Cost => 'unknown';

/** Never light: a few bytes of a file or a snapshot can be a great deal of work. */
const ofBytes = ({ bytes }: { bytes: Uint8Array }): Cost =>
  bytes.length > HEAVY_BYTES ? 'heavy' : 'unknown';

/** A picture's decoder cannot be interrupted, and keeps its memory until its thread ends, which a quick one never does. */
export const ofReading = (file: { bytes: Uint8Array }): Cost =>
  isReadable(imageKindOf(file.bytes)) ? 'heavy' : ofBytes(file);

export const ofBody = ({ body: { length } }: { body: BufferedBytes }): Cost =>
  length <= SMALL_BYTES ? 'light' : length > HEAVY_BYTES ? 'heavy' : 'unknown';

export const neverLight = ({ snapshot }: OnBoard): Cost => ofBytes(snapshot);

const lightIf = (isQuick: boolean, snapshot: Snapshot): Cost => (isQuick ? 'light' : ofBytes(snapshot));

export const lightIfBoardIs = ({ snapshot }: OnBoard): Cost => lightIf(isLight(snapshot), snapshot);

/** A rule file may have to be compiled first, and a range may be a million cells. */
export function ofExplaining({ snapshot }: OnBoard): Cost {
  const { file, reach } = traitsOf(snapshot.ruleAndGrid.rule);
  return lightIf(isLight(snapshot) && !file && reach === 1, snapshot);
}

export const ofAdvance = ({ snapshot, to }: OnBoard<{ to: bigint }>): Cost =>
  lightIf(
    to - snapshot.generation === 1n &&
      isLight(snapshot) &&
      hasTable(snapshot.ruleAndGrid) &&
      fitsBoard(snapshot.world),
    snapshot,
  );

export function ofEdit({ snapshot, edit, stamp }: OnBoard<{ edit: Edit; stamp?: Snapshot }>): Cost {
  if ('generations' in edit && edit.generations) return ofBytes(snapshot);
  const cells = 'area' in edit ? edit.area.width * edit.area.height : 0n;
  if (cells > HEAVY_CELLS && edit.kind !== 'clear') return 'heavy';
  if (edit.kind === 'rule' && edit.ruleFile) return ofBytes(snapshot);
  return lightIf(isLight(snapshot) && (!stamp || isSmall(stamp)) && cells <= LIGHT_CELLS, snapshot);
}

export function ofWriting({ snapshot }: OnBoard): Cost {
  const { width = 0n, height = 0n } = snapshot.bounds ?? {};
  return lightIf(isSmall(snapshot) && width * height <= LIGHT_CELLS, snapshot);
}

/** Once the board is unpacked, the cost is proportional to the window. */
export const ofRaster = ({ snapshot, window: { columns, rows } }: OnBoard<{ window: Window }>): Cost =>
  lightIf(isSmall(snapshot) || (isLight(snapshot) && columns * rows <= LIGHT_CELLS), snapshot);
