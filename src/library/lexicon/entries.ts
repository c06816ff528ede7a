// The rest of the Life Lexicon, as entries of the library.
import { readPattern } from '../../formats/read';
import { byKindAndName, type Entry } from '../Entry';
import { Index } from '../Index';
import { descriptionOf } from './description';
import { CREDIT, readRows, type Row } from './table';

/** The time that a piece of circuitry or of an agar takes to settle is no lifespan. */
const MOST_CELLS_FOR_LIFESPAN = 20;

/** A user's file keeps its name, so the diagram takes another. */
function freeSlug(slug: string, listed: Index): string {
  while (listed.find(slug)) slug += '-lexicon';
  return slug;
}

function entryOf(row: Row, slug: string): Entry {
  const { name, aliases, discoverer, year, period, speed, cells } = row;
  const [kind, description] = [row.kind!, descriptionOf(row)];
  const isSeed = !period && !row.pieceOf && row.population! <= MOST_CELLS_FOR_LIFESPAN;
  const about = { name, author: discoverer ?? '', comments: [description, CREDIT] };
  return {
    slug,
    name,
    aliases,
    kind,
    description,
    discoverer,
    year,
    period,
    speed,
    lifespan: isSeed ? row.settlesAt : undefined,
    from: 'lexicon',
    linkedApgcode: kind === 'eater' ? undefined : row.apgcode,
    path: 'lexicon.tsv',
    open: () => ({ ...readPattern(`x = 0, y = 0, rule = B3/S23\n${cells}`), about }),
  };
}

/** The diagrams that `listed` lacks, after those of its entries for which the Lexicon has more names. */
export function lexiconBeside(listed: Index): Index {
  const rest: Entry[] = [];
  const otherNames = new Map<Entry, string[]>();
  for (const row of readRows()) {
    if (row.cells) rest.push(entryOf(row, freeSlug(row.slug, listed)));
    else otherNames.set(listed.find(row.slug)!, row.aliases);
  }
  return new Index([...otherNames.keys(), ...byKindAndName(rest)], otherNames);
}
