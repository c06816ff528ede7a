// Changes as posts to the routes that the forms use.
import type { View } from '../../display/view';
import type { Edit } from '../../game/edits';
import { placeOf } from '../../game/placement';
import type { Box, Position } from '../../life/pattern/Box';
import type { Topology } from '../../life/Topology';
import type { Fields } from './server';

export interface QueuedRequest {
  readonly path: string;
  readonly fields: Fields;
  /** Only an edit has one. Any other letter is replaced by a later one to the same path. */
  readonly label?: string;
}

/** The edits that the canvas makes. */
export type CanvasEdit = Exclude<Edit, { kind: 'tile' | 'laws' }>;

export const formatArea = ({ x, y, width, height }: Box): string => `${x},${y},${width},${height}`;

export function placeFields(topology: Topology, cell: Position): Fields {
  const { row, column } = placeOf(topology, cell);
  return { row: `${row}`, column: `${column}` };
}

export function viewLetter(topology: Topology, view: View): QueuedRequest {
  return { path: '/view', fields: { ...placeFields(topology, view), cellSize: `${view.cellSize}` } };
}

/** `source` names or carries the cells of a stroke or a stamp. */
export function editLetter(topology: Topology, edit: CanvasEdit, source: Fields): QueuedRequest {
  const place = 'moves' in edit && { ...placeFields(topology, edit), moves: edit.moves.join('/') };
  const cover = 'anew' in edit && { [edit.anew ? 'shown' : 'area']: formatArea(edit.area) };
  switch (edit.kind) {
    case 'flip':
      return { path: '/cells', fields: placeFields(topology, edit) };
    case 'draw':
    case 'erase':
      return { path: '/strokes', fields: { ...source, erase: `${edit.kind === 'erase'}` } };
    case 'place':
      return { path: '/placements', fields: { ...source, ...place } };
    case 'move':
      return { path: '/move', fields: { area: formatArea(edit.area), ...place } };
    case 'clear':
    case 'fill':
      return { path: `/${edit.kind}`, fields: { ...cover } };
    case 'random':
      return { path: '/random', fields: { ...cover, density: `${edit.density}`, seed: edit.seed } };
  }
}
