// What the Lexicon's prose says of an entry's first diagram. The lists are model-labelled.
import type { LexiconEntry } from './lexicon';

const listOf = (text) => text.split(/,\s+/);

const AGARS = listOf('chicken wire, houndstooth agar, onion rings, squaredance');
const LINES =
  listOf(`2c/3 wire, 5c/9 wire, ants, baker, beacon maker, bi-block fuse, blinker fuse, boat maker,
  cow, fuse, harvester, lightspeed wire, pi wave, reverse fuse, superstring, titanic toroidal traveler, washerwoman`);

/** Their first credit is for an earlier form, a part, a larger whole, or one of several things drawn. */
const CREDITED_FOR_OTHER_CELLS =
  listOf(`baker's dozen, barbershop, c/6 spaceship, carnival shuttle, Caterpillar,
  Cordership, diuresis, double block reaction, Fx77, grow-by-one object, hebdarole, Heisenburp device,
  Herschel receiver, metamorphosis, metamorphosis II, p130 shuttle, p24 gun, p30 gun, p36 gun, p44 gun, p46 gun,
  p8 G-to-H, p92 gun, p246 gun, pi ship, R2D2, RF28B, sawtooth, semi-cenark, stabilized switch engine, superfountain, superstring,
  thumb, total aperiodic, traffic lights extruder, tubeater, tubstretcher, wickstretcher, zweiback`);

const MONTH = 'January|February|March|April|May|June|July|August|September|October|November|December';
const PERSON = String.raw`\p{Lu}\p{Ll}+ (?:\p{Lu}\. )?\p{Lu}\p{Ll}+`;
/** "Before 1972" and "1984 or 1985" give no year. */
const DATE = String.raw`(?:,| in| on) (?:early )?(?:\d+ )?(?:(?:${MONTH}),? )?(?:\d+, )?(?<year>\d{4})(?! or)`;
const FOUND_BY = new RegExp(
  String.raw`(?:[Ff]ound|[Dd]iscovered|constructed) by (?<discoverer>${PERSON}(?: and ${PERSON})?)(?:${DATE})?`,
  'u',
);
const FOUND_IN = /^(?:\([^)]*\) )?Found in (?<year>\d{4})\./;
/** Later sentences are mostly about relatives and uses. */
const OPENING_SENTENCES = 3;

export const openingOf = (text) =>
  text
    .split(/(?<=[a-z\d)][.:]) (?=[A-Z(])/)
    .slice(0, OPENING_SENTENCES)
    .join(' ');

export function creditOf({ name, text }: LexiconEntry): { discoverer?: string; year?: number } {
  if (CREDITED_FOR_OTHER_CELLS.includes(name)) return {};
  const { discoverer, year } = (FOUND_IN.exec(text) ?? FOUND_BY.exec(openingOf(text)))?.groups ?? {};
  return { discoverer, year: year ? Number(year) : undefined };
}

export function pieceOf({ name }: LexiconEntry) {
  if (AGARS.includes(name)) return 'agar';
  return LINES.includes(name) ? 'line' : undefined;
}

/** The entry that this one is only another name for. One that offers two, with "or", names no entry. */
export const targetOf = ({ text }: LexiconEntry): string | undefined =>
  /^= (.+?)(?:\.? \(|\. |\.?$)/.exec(text)?.[1];
