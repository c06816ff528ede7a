// Hensel's letters name the ways that live neighbours can lie around a cell, ignoring turns and mirrors.
import { CENTRE, countNeighbours, type Neighbourhood } from '../Rule';

/** The neighbours' bits, clockwise from north. */
const CLOCKWISE = [128, 64, 8, 1, 2, 4, 32, 256];

/** One example of each shape of 1 to 4 neighbours, as places in CLOCKWISE. */
const SHAPES = [
  'c1 e0',
  'a01 c13 e02 i04 k03 n15',
  'a012 c135 e024 i017 j016 k025 n013 q015 r014 y035',
  'a0123 c1357 e0246 i0134 j0146 k0136 n0137 q0125 r0124 t0147 w0156 y0135 z0145',
].map((shapes) => shapes.split(' '));

/** A hexagon's neighbours, clockwise. */
const AROUND_HEXAGON = [128, 8, 1, 2, 32, 256];

/** Two, three or four neighbours are in one run (o), evenly spread (p), or neither (m). */
function hexagonalLetterOf(neighbourhood: Neighbourhood): string {
  const ring = AROUND_HEXAGON.map((bit) => (neighbourhood & bit ? 1 : 0)).join('');
  if (!lettersFor(ring.replaceAll('0', '').length, 'h')[0]) return '';
  return /^0*1*0*$|^1*0*1*$/.test(ring) ? 'o' : /^(...?)\1+$/.test(ring) ? 'p' : 'm';
}

const letters: string[] = [];

function nameEveryShape(): void {
  for (const [letter, ...places] of SHAPES.flat()) {
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      const direction = symmetry & 1 ? -1 : 1;
      const bits = places.reduce(
        (all, place) => all | CLOCKWISE[(direction * +place + (symmetry & 6)) & 7],
        0,
      );
      letters[bits] = letter;
      // Five, six and seven neighbours take the letter of the gaps between them.
      if (countNeighbours(bits) < 4) letters[511 - CENTRE - bits] = letter;
    }
  }
}

/** The letter for a neighbourhood. No neighbours and all eight have none. `suffix` is the rule's h or v. */
export function letterOf(neighbourhood: Neighbourhood, suffix: string = ''): string {
  if (suffix) return suffix === 'h' ? hexagonalLetterOf(neighbourhood) : '';
  if (letters.length === 0) nameEveryShape();
  return letters[neighbourhood & ~CENTRE] ?? '';
}

/** The letters that exist for a number of neighbours, in order. */
export function lettersFor(count: number, suffix: string = ''): string[] {
  if (suffix) return suffix === 'h' && count >= 2 && count <= 4 ? [...'omp'] : [];
  return (SHAPES[Math.min(count, 8 - count) - 1] ?? []).map((shape) => shape[0]);
}
