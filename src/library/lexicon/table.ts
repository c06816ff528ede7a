// Reads lexicon.tsv, which has a row for each of the Life Lexicon's diagrams. scripts/lexicon.mjs writes it.
import { lexiconText } from '../builtInFiles';
import type { Kind } from '../Entry';

export const CREDIT =
  'From the Life Lexicon, by Stephen Silver and others (https://conwaylife.com/ref/lexicon/), under CC BY-SA 3.0 (https://creativecommons.org/licenses/by-sa/3.0/).';

/** A row with no cells only gives more aliases to the chosen pattern that has its slug. */
export interface Row {
  slug: string;
  name: string;
  aliases: string[];
  discoverer?: string;
  year?: number;
  /** Set if the diagram is cut from something that has no end. */
  pieceOf?: 'agar' | 'line';
  kind?: Kind;
  population?: number;
  /** These two, for an eater or a reflector, are of the piece without its gliders. */
  period?: number;
  apgcode?: string;
  speed?: string;
  /** The generation at which the diagram settles, the cells that it then has, and its escaping spaceships. */
  settlesAt?: number;
  left?: number;
  escaping?: number;
  /** RLE, without a header. */
  cells?: string;
}

/** Each column in order, and how it is read if it is not empty. */
export const COLUMNS: { [Name in keyof Row]-?: (text: string) => unknown } = {
  slug: String,
  name: String,
  aliases: (text) => text.split('|'),
  discoverer: String,
  year: Number,
  pieceOf: String,
  kind: String,
  population: Number,
  period: Number,
  speed: String,
  settlesAt: Number,
  left: Number,
  escaping: Number,
  apgcode: String,
  cells: String,
};

export function readRows(): Row[] {
  const columns = Object.entries(COLUMNS);
  const lines = lexiconText().split(/\r?\n/);
  return lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const row: Record<string, unknown> = { aliases: [] };
      line.split('\t').forEach((text, at) => {
        const [name, read] = columns[at];
        if (text) row[name] = read(text);
      });
      return row as unknown as Row;
    });
}

/** Of two rows that draw one object, the earlier names it. */
export function namesByApgcode(): Map<string, string> {
  const rows = readRows().reverse();
  return new Map(rows.flatMap(({ apgcode, name }) => (apgcode ? [[apgcode, name]] : [])));
}
