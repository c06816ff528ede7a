// A diagram's description, made from what running it showed.
import { counted, grouped } from '../../life/notation/numbers';
import type { Row } from './table';

const PIECES = {
  agar: 'A piece of an agar, which repeats across the whole plane.',
  line: 'A piece of a wick, a fuse, a wire or a wave, which can be made any length.',
};

const every = (period: number): string =>
  `every ${period === 1 ? 'generation' : `${grouped(period)} generations`}`;

function flying(count: number): string {
  return count ? ` ${counted(count, 'spaceship')} ${count === 1 ? 'flies' : 'fly'} away.` : '';
}

/** Many diagrams show a reaction or an example, so this speaks of the cells and not of the name. */
function ending({ settlesAt, left, escaping = 0 }: Row, cells: string): string {
  if (settlesAt === undefined) return `${cells} had not settled or repeated when we stopped running them.`;
  if (!left) return `${cells} are all gone at generation ${grouped(settlesAt)}.`;
  return `${cells} settle at generation ${grouped(settlesAt)}, with ${grouped(left)} alive.${flying(escaping)}`;
}

export function descriptionOf(row: Row): string {
  const { kind, pieceOf, period = 1, speed, escaping = 0 } = row;
  const cells = counted(row.population!, 'cell');
  if (pieceOf) return `${PIECES[pieceOf]} ${ending(row, `Cut off like this, its ${cells}`)}`;
  switch (kind) {
    case 'still-life':
      return `These ${cells} never change.`;
    case 'oscillator':
      return `These ${cells} come back to the same shape ${every(period)}.`;
    case 'spaceship':
      return `These ${cells} travel at ${speed}, and have the same shape again ${every(period)}.`;
    case 'gun':
      return `These ${cells} stay in one place and fire for ever, repeating ${every(period)}.`;
    case 'puffer':
      return `Once under way, this travels at ${speed} and leaves a trail, repeating ${every(period)}.`;
    case 'eater': {
      const piece = period === 1 ? 'A still piece' : `A piece of period ${grouped(period)}`;
      return `${piece}, drawn with what is about to hit it. Afterwards it is whole again.${flying(escaping)}`;
    }
    default:
      return ending(row, `As drawn, these ${cells}`);
  }
}
