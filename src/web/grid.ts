// A board is thousands of cells, so each is rendered by EJS once and then kept, and the
// grid is sent as bytes between the two halves of its page, which is far shorter.
import { renderView } from './templates';

/** Where a template wants the grid. Users' text is escaped, so it cannot spell this. */
const SLOT = /<!--grid:(buttons|squares)-->/;

export interface Grid {
  /** For each cell, row by row, an index into `marks`. */
  readonly dots: Uint8Array;
  readonly marks: readonly string[];
}

const rendered: Record<string, string[][]> = { buttons: [], squares: [] };

function gridBytes({ dots, marks }: Grid, shape: string): Buffer {
  const known = marks.map((_, mark) => (rendered[shape][mark] ??= []));
  const cells = new Array<string>(dots.length);
  for (let number = 0; number < dots.length; number++) {
    const mark = dots[number];
    // A trip through bytes leaves one flat string, which is the quickest kind to join.
    cells[number] = known[mark][number] ??= Buffer.from(
      renderView('partials/cell', { isButton: shape === 'buttons', number, mark: marks[mark] }),
    ).toString('latin1');
  }
  return Buffer.from(cells.join(''), 'latin1');
}

/** A page's bytes, in pieces. */
export function withGrid(html: string, grid: Grid | undefined): Buffer[] {
  const slot = grid && SLOT.exec(html);
  if (!slot) return [Buffer.from(html)];
  const [before, after] = [html.slice(0, slot.index), html.slice(slot.index + slot[0].length)];
  return [Buffer.from(before), gridBytes(grid, slot[1]), Buffer.from(after)];
}
