// What the Search page shows of a result, whether the server or the browser ran it.
import { decodeCells } from '../analysis/objects/apgcode';
import { counted, grouped } from '../life/notation/numbers';
import type { Point } from '../life/pattern/Pattern';
import { describeExplosion, describeSearch, describeUnsettled } from './describe';
import { RAREST_FIRST, sortedBy, type Order } from './order';
import { soupSource } from './soup';
import type { SearchResult } from './Tally';

export interface SoupButton {
  readonly source: string;
  readonly label: string;
}

export interface FindRow {
  readonly apgcode: string;
  readonly name: string;
  readonly count: string;
  /** Where to post one of its soups, to be shown this object in it. */
  readonly action: string;
  readonly soups: readonly SoupButton[];
}

export interface SearchView {
  readonly summary: string;
  readonly warning: string;
  readonly rows: readonly FindRow[];
  readonly leftOut: string;
  readonly lists: readonly { readonly heading: string; readonly soups: readonly SoupButton[] }[];
}

const MOST_ROWS = 300;
const MOST_LISTED = 30;
const SAMPLES_SHOWN = 3;
/** A small object is drawn in a square this many cells across, so that its cells are not huge. */
const LEAST_SIDE = 8;

function kindOf(apgcode: string): string {
  const [, letter, number] = /^x(.)(\d+)/.exec(apgcode)!;
  if (letter === 's') return `Still life of ${counted(number, 'cell')}`;
  return `${letter === 'p' ? 'Oscillator' : 'Spaceship'}, period ${grouped(number)}`;
}

/** The attributes of an SVG of one object, with a path for its live cells and one for the dying. */
export function outlineOf(apgcode: string): { viewBox: string; path: string; dying: string } {
  const [, liveLayer, dyingLayer = ''] = apgcode.split('_');
  const [live, dying] = [liveLayer, dyingLayer].map(decodeCells);
  const cells = [...live, ...dying];
  const pathOf = (points: Point[]): string => points.map(([x, y]) => `M${x} ${y}h.9v.9h-.9z`).join('');
  const [width, height] = [0, 1].map((axis) =>
    cells.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0),
  );
  const side = Math.max(LEAST_SIDE, width + 1, height + 1);
  return {
    viewBox: `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`,
    path: pathOf(live),
    dying: pathOf(dying),
  };
}

export function viewOfSearch(result: SearchResult, order: Order = RAREST_FIRST): SearchView {
  const { objects, longestLived, symmetry } = result;
  const button = (soup: string, label = soup): SoupButton => ({ source: soupSource(soup, symmetry), label });
  const buttons = (soups: readonly string[], most: number): SoupButton[] =>
    soups.slice(0, most).map((soup) => button(soup));
  const lives = longestLived.map(({ soup, lifespan }) => button(soup, `${soup}: ${grouped(lifespan)}`));
  const rarestFirst = objects.map((row) => ({ ...row, name: row.name ?? kindOf(row.apgcode) })).reverse();
  return {
    summary: `${describeSearch(result)}.`,
    warning: result.explodes ? describeExplosion(result) : '',
    rows: sortedBy(order, rarestFirst)
      .slice(0, MOST_ROWS)
      .map(({ apgcode, name, count, samples }) => ({
        apgcode,
        name,
        count: grouped(count),
        action: `/search/soup?panel=explore&object=${apgcode}`,
        soups: buttons(samples, SAMPLES_SHOWN),
      })),
    leftOut:
      objects.length > MOST_ROWS ? `The CSV has ${counted(objects.length - MOST_ROWS, 'more kind')}.` : '',
    lists: [
      ...(lives.length > 0 ? [{ heading: 'Longest-lived, in generations', soups: lives }] : []),
      ...describeUnsettled(result).map(({ heading, soups }) => ({
        heading: `${heading} (${soups.length > MOST_LISTED ? `the first ${MOST_LISTED} of ` : ''}${grouped(soups.length)})`,
        soups: buttons(soups, MOST_LISTED),
      })),
    ],
  };
}
