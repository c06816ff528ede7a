import { LimitError } from '../InputError';
import { MAX_SVG_RUNS } from './options';
import type { Picture } from './Picture';

/** One rectangle for each unbroken run of a colour along a row. */
export function outlineOf(
  { columns, rows, dots }: Pick<Picture, 'columns' | 'rows' | 'dots'>,
  index: number,
): string {
  const runs: string[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const start = x;
      while (x < columns && dots[y * columns + x] === index) x++;
      if (x > start) runs.push(`M${start} ${y}h${x - start}v1h${start - x}z`);
    }
  }
  return runs.join('');
}

export function linesOf({ columns, rows }: Pick<Picture, 'columns' | 'rows'>): string {
  const down = Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`);
  const across = Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`);
  return [...down, ...across].join('');
}

function gridOf(picture: Picture): string {
  const { dotSize, gridColour } = picture;
  if (!gridColour) return '';
  return `<path stroke="${gridColour}" stroke-width="${(1 / dotSize).toFixed(4)}" d="${linesOf(picture)}"/>`;
}

/** The colours other than the background that the picture uses. */
export function coloursUsed({ columns, dots }: Picture): Set<number> {
  const used = new Set<number>();
  for (let at = 0, runs = 0; at < dots.length; at++) {
    if (dots[at] === 0 || (at % columns > 0 && dots[at] === dots[at - 1])) continue;
    used.add(dots[at]);
    if (++runs > MAX_SVG_RUNS)
      throw new LimitError(`An SVG holds at most ${MAX_SVG_RUNS} runs of cells.`, {
        advice: 'Ask for a PNG instead.',
      });
  }
  return used;
}

/** The palette's first colour is the background. */
export function toSvg(picture: Picture): string {
  const { columns, rows, palette, dotSize } = picture;
  const used = coloursUsed(picture);
  const shapes = palette.map((colour, index) => {
    if (!colour || (index > 1 && !used.has(index))) return '';
    if (index === 0) return `<rect width="${columns}" height="${rows}" fill="${colour}"/>`;
    return `<path fill="${colour}" d="${outlineOf(picture, index)}"/>`;
  });
  const size = `width="${columns * dotSize}" height="${rows * dotSize}" viewBox="0 0 ${columns} ${rows}"`;
  const body = shapes.join('') + gridOf(picture);
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">${body}</svg>\n`;
}
