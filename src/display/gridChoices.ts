// Grids as a player chooses them: a size, and what the edges do.
import { InputError, quoted } from '../InputError';
import { MAX_GRID_SIDE, parseTopology } from '../life/notation/gridNotation';
import { Topology } from '../life/Topology';

/** Each choice in plain words, and Golly's suffix for it, where w, h and s stand for width, height and shift. */
export const EDGES = {
  wrap: { label: 'Wrap around (torus, or tube)', suffix: 'Tw,h' },
  dead: { label: 'Dead: nothing lives past them', suffix: 'Pw,h' },
  'shift-top-bottom': { label: 'Wrap, top and bottom shifted', suffix: 'Tws,h' },
  'shift-left-right': { label: 'Wrap, left and right shifted', suffix: 'Tw,hs' },
  'klein-top-bottom': { label: 'Wrap, top and bottom mirrored (Klein bottle)', suffix: 'Kw*s,h' },
  'klein-left-right': { label: 'Wrap, left and right mirrored (Klein bottle)', suffix: 'Kw,h*s' },
  cross: { label: 'Wrap, both pairs mirrored (cross-surface)', suffix: 'Cw,h' },
  sphere: { label: 'Top joins left, bottom joins right (sphere)', suffix: 'Sw' },
};

export type EdgesChoice = keyof typeof EDGES;

/** A side of 0 is infinite. */
export function gridOf(width: number, height: number, edges: EdgesChoice, shift: number = 0): Topology {
  if (!width && !height) return Topology.PLANE;
  if ((!width || !height) && edges !== 'wrap' && edges !== 'dead') {
    throw new InputError('These edges need both a width and a height.', width ? 'height' : 'width');
  }
  if (edges === 'sphere' && width !== height)
    throw new InputError('A sphere must be as high as it is wide.', 'height');
  if (edges.startsWith('shift') && !shift) throw new InputError('Type how many cells to shift by.', 'shift');
  const parts: Record<string, string> = {
    w: `${width}`,
    h: `${height}`,
    s: shift > 0 ? `+${shift}` : `${shift || ''}`,
  };
  return parseTopology(EDGES[edges].suffix.replace(/[whs]/g, (letter) => parts[letter]));
}

export function edgesOf({ surface, seam, shift, isInfinitePlane }: Topology): EdgesChoice {
  if (surface === 'plane') return isInfinitePlane ? 'wrap' : 'dead';
  if (surface === 'torus') return shift ? `shift-${seam}` : 'wrap';
  return surface === 'klein' ? `klein-${seam}` : surface;
}

/** Reads width x height, such as 64x40. */
export function parseSize(text: string): { width: number; height: number } {
  const [, width, height] = (/^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? []).map(Number);
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_GRID_SIDE) return { width, height };
  throw new InputError(
    `The size ${quoted(text)} is not width x height, such as 64x40, with sides from 1 to ${MAX_GRID_SIDE}.`,
    'size',
  );
}
