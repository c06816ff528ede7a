// Hexagons and triangles as SVG.
import { forEachRun, type Rectangle, type Tiling } from '../../display/rare/Tiling';
import type { Point } from '../../life/pattern/Pattern';
import { MAX_SVG_RUNS } from '../options';
import type { Picture } from '../Picture';
import { coloursUsed } from '../svg';
import { cornerOf, type Layout } from './layout';

const rounded = (value: number): number => Number(value.toFixed(2));

const pathThrough = (corners: Point[]): string =>
  `M${corners.map((corner) => corner.map(rounded).join(' ')).join(' ')}z`;

/** Gives the path around some dots, in pixels. */
export function tracer(layout: Layout, dotSize: number): (...dots: Rectangle) => string {
  const [{ tiling, hasShapes }, [left, top]] = [layout, cornerOf(layout, dotSize)];
  return (...dots) =>
    pathThrough(
      tiling.border(dots, hasShapes).map((corner) => {
        const [right, down] = tiling.toScreen(...corner);
        return [left + right * dotSize, top + down * dotSize];
      }),
    );
}

/** For each value that the shown dots have but 0, one path. */
function pathsOf({ columns, dots, dotSize }: Picture, layout: Layout): Map<number, string> {
  const [trace, paths] = [tracer(layout, dotSize), new Map<number, string>()];
  const [left, top, width, height] = layout.shown;
  forEachRun(dots, columns, (dot, x, y, length) => {
    const [from, to] = [Math.max(x, left), Math.min(x + length, left + width)];
    if (dot && from < to && y >= top && y < top + height)
      paths.set(dot, (paths.get(dot) ?? '') + trace(from, y, to - from, 1));
  });
  return paths;
}

function linePattern(tiling: Tiling, dotSize: number, [x, y]: Point, colour: string): string {
  const [width, height] = [2 * tiling.across * dotSize, 2 * tiling.down * dotSize];
  const lines = tiling.repeatedOutlines(width, height).map(pathThrough).join('');
  const place = `x="${rounded(x)}" y="${rounded(y)}" width="${width.toFixed(5)}" height="${height.toFixed(5)}"`;
  return `<pattern id="lines" patternUnits="userSpaceOnUse" ${place}><path fill="none" stroke="${colour}" d="${lines}"/></pattern>`;
}

export function toTiledSvg(picture: Picture, asked: Layout): string {
  const { palette, dots, dotSize, gridColour } = picture;
  // It throws if there are too many runs. A run with shapes has corners for every cell, so those are limited too.
  coloursUsed(picture);
  const live = dots.reduce((count, dot) => count + +(dot > 0), 0);
  const layout = { ...asked, hasShapes: asked.hasShapes && live <= MAX_SVG_RUNS / 2 };
  const { tiling, width, height, shown, hasShapes } = layout;
  const ground = palette[0] ? `<rect width="${width}" height="${height}" fill="${palette[0]}"/>` : '';
  const cells = [...pathsOf(picture, layout)].map(([dot, path]) =>
    palette[dot] ? `<path fill="${palette[dot]}" d="${path}"/>` : '',
  );
  const lines =
    gridColour && hasShapes
      ? linePattern(tiling, dotSize, cornerOf(layout, dotSize), gridColour) +
        `<path fill="url(#lines)" stroke="${gridColour}" d="${tracer(layout, dotSize)(...shown)}"/>`
      : '';
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${ground}${cells.join('')}${lines}</svg>\n`;
}
