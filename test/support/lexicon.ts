// Stephen Silver's Life Lexicon, read from Golly's installed package. Use it inside describeWithGolly.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPattern } from '../../src/formats/read';
import type { Pattern } from '../../src/life/pattern/Pattern';
import { drawn } from './pictures';
import { GOLLY_DIR } from './programs';

export interface LexiconEntry {
  name: string;
  /** The prose, on one line, without markup or diagrams. */
  text: string;
  /** Every diagram, each with the top-left corner of its frame at (0, 0). */
  diagrams: Pattern[];
  /** The first diagram, which is usually the thing defined. */
  cells?: Pattern;
  /** These three are from the brackets that open the entry, such as "(c/4 diagonally, p4)". */
  period?: number;
  /** As the library writes it ("c/4 diagonal"), but bare ("c/2") where no direction is given. */
  speed?: string;
  lifespan?: number;
}

const FOLDER = join(GOLLY_DIR, 'Help', 'Lexicon');
const HEADING = /<p>(?:<a name=[^>]*>:<\/a>|:)<b>/;
const DIAGRAM = /<pre>(.*?)<\/pre>/gs;
/** Tables are set out as diagrams are, but without the link that opens them in Golly. */
const CELLS = /<pre><a href="lexpatt:">(.*?)<\/a><\/pre>/gs;
const ENTITIES = { amp: '&', lt: '<', gt: '>', ccedil: 'ç', ouml: 'ö' };

const plainText = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))
    .replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();

function claimsOf(text) {
  const brackets = /^\(((?:\(\d+,\d+\))?[^)]*)\)/.exec(text)?.[1] ?? '';
  const period = /(?:^|, )p(\d+)$/.exec(brackets)?.[1];
  const lifespan = /^stabilizes at time (\d+)$/.exec(brackets)?.[1];
  const speed = /^(?:\(\d+,\d+\)|\d*)c\/\d+(?: orthogonal| diagonal)?/.exec(brackets)?.[0];
  return {
    period: period ? Number(period) : undefined,
    lifespan: lifespan ? Number(lifespan) : undefined,
    speed: speed?.startsWith('(') ? `${speed} oblique` : speed,
  };
}

/** Two diagrams are files. One picture draws the gliders that its text speaks of with a and b. */
const cellsIn = (diagram) =>
  /^[.Oab\s]+$/.test(diagram) ? drawn(diagram.replace(/[ab]/g, 'O')) : readPattern(diagram).world.pattern;

function parseEntry(html): LexiconEntry {
  const nameEnd = html.indexOf('</b>');
  const [body] = html.slice(nameEnd).split('<hr>');
  const text = plainText(body.replace(DIAGRAM, ' '));
  const diagrams = [...body.matchAll(CELLS)].map(([, diagram]) => cellsIn(diagram));
  return { name: plainText(html.slice(0, nameEnd)), text, diagrams, cells: diagrams[0], ...claimsOf(text) };
}

/** Every entry, in the Lexicon's order. */
export function readLexicon(): LexiconEntry[] {
  return readdirSync(FOLDER)
    .filter((file) => /^lex_.\.htm$/.test(file))
    .sort()
    .flatMap((file) => readFileSync(join(FOLDER, file), 'latin1').split(HEADING).slice(1))
    .map(parseEntry);
}
