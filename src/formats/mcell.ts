import { inRule, quoted } from '../InputError';
import { parseTopology } from '../life/notation/gridNotation';
import type { Pattern } from '../life/pattern/Pattern';
import { MAX_STATES } from '../life/states/ManyStateRule';
import { Topology } from '../life/Topology';
import type { FileHeader } from './FileHeader';
import { startAtHeader, type Format, type Start } from './Format';
import { STATES_PER_PREFIX } from './limits';
import { MCELL_GAMES } from './rare/mcellGames';
import { code, isDigit, Lines } from './text/Lines';
import { RunWriter } from './rle/RunWriter';

const MCELL_HEADER = /^#\s*mcell(\s+[\d.]+)?$|^#MCell|^#MCLife/i;
const [HASH, DOT, ROW, A, X, FIRST_PREFIX, LAST_PREFIX] = [...'#.$AXaj'].map(code);
/** Golly opens these too, and they are read as it reads them. */
const GOLLY_GAMES = /^(life|generations|larger than life|special rules)?$/i;
const DISPLAY_SETTINGS = ['MCELL', 'MCLIFE', 'SPEED', 'CCOLORS', 'COLORING', 'PALETTE'];

const isData = ({ bytes, start }: Lines): boolean =>
  bytes[start] === HASH && (bytes[start + 1] | 32) === code('l') && !(bytes[start + 2] > 32);

/** The lines before the cells. */
interface Settings {
  readonly game: string;
  /** The #RULE lines, unless #GOLLY has given the rule. */
  readonly rule: readonly string[];
  /** The first of them. */
  readonly line: Lines;
  readonly board: Topology;
}

function readMcell(bytes: Uint8Array, { from }: Start, header: FileHeader): Pattern {
  const lines = new Lines(bytes, from);
  const { game, rule, line, board } = readSettings(lines, header);
  const drawn = (states: number): Pattern =>
    RunWriter.drawing((writer) => drawData(new Lines(bytes, lines.start), writer, header, states));
  if (!header.namesRule && !GOLLY_GAMES.test(game)) {
    const rare = MCELL_GAMES.find(({ name }) => name.test(game));
    if (rare) return rare.open({ game, rule: rule.join(''), line, board, cells: drawn(MAX_STATES) }, header);
    const named = rule.length > 0 ? ` (${quoted(rule[0])})` : '';
    throw inRule(
      line.fault(`The rule${named} is of MCell's ${quoted(game)} family, which this program does not run`),
    );
  }
  if (rule.length > 0) header.setRule(rule[0], line);
  if (header.topology.isInfinitePlane) header.topology = board;
  return centred(drawn(header.states), header.topology);
}

function readSettings(lines: Lines, header: FileHeader): Settings {
  const settings = new Map<string, string>();
  const rule: string[] = [];
  let line = lines;
  while (lines.next() && !isData(lines)) {
    const text = header.take(lines);
    const [word, name = ''] = /^#\s*([a-z]+)/i.exec(text) ?? [''];
    const [key, value] = [name.toUpperCase(), text.slice(word.length).trim()];
    if (key === 'GOLLY') {
      if (!header.namesRule && rule.length === 0) header.setRule(value, lines);
    } else if (key === 'RULE') {
      if (rule.length === 0) line = Lines.around(lines.bytes, lines.start);
      if (!header.namesRule) rule.push(value);
    } else if (key === 'BOARD' && !/^\d+\s*x\s*\d+$/i.test(value)) {
      throw lines.fault('#BOARD needs a size such as 100x60');
    } else if (['GAME', 'BOARD', 'WRAP'].includes(key)) settings.set(key, value);
    else if (!DISPLAY_SETTINGS.includes(key)) header.comment(text);
    if (key === 'DIV' && /SYSTEM,act=1/i.test(value))
      header.notice(
        'diversities',
        () => 'MCell adds or removes cells as this runs (#DIV). That is not done here.',
      );
  }
  const size = settings.get('BOARD')?.replace(/x/i, ',');
  const board = size ? parseTopology((settings.get('WRAP') === '1' ? 'T' : 'P') + size) : Topology.PLANE;
  return { game: settings.get('GAME') ?? '', rule, line, board };
}

function drawData(lines: Lines, writer: RunWriter, header: FileHeader, states: number): void {
  const { bytes } = lines;
  let count = 0;
  let prefix = 0;
  while (lines.next()) {
    const skip = isData(lines) ? 2 : 0;
    if (!skip && lines.first === HASH && !MCELL_HEADER.test(lines.text())) {
      header.comment(header.take(lines));
      continue;
    }
    // A line that mail has wrapped carries on without "#L".
    if (!skip && !/^[\d.$A-X]+$/.test(lines.text())) break;
    if (!skip) header.take(lines);
    for (let at = lines.start + skip; at < lines.end; at++) {
      const byte = bytes[at];
      if (isDigit(byte)) count = count * 10 + (byte - 48);
      else if (byte >= FIRST_PREFIX && byte <= LAST_PREFIX) prefix = byte - FIRST_PREFIX + 1;
      else if (byte > 32) {
        if (byte === DOT) writer.skip(count || 1);
        else if (byte === ROW) writer.down(count || 1);
        else if (byte < A || byte > X)
          throw lines.fault(`${quoted(String.fromCharCode(byte))} is not MCell data`);
        else {
          const state = prefix * STATES_PER_PREFIX + byte - A + 1;
          writer.put(state < states ? state : 1, count || 1);
          if (state >= states)
            header.notice('states', () => `Cells in states above ${states - 1} were read as alive.`);
        }
        count = 0;
        prefix = 0;
      }
    }
  }
  header.patternEnd = lines.start;
}

function centred(pattern: Pattern, topology: Topology): Pattern {
  const grid = topology.box;
  if (!grid || !pattern.bounds) return pattern;
  const { width, height } = pattern.bounds;
  return pattern.translate(
    grid.x + (grid.width + 1n - width) / 2n,
    grid.y + (grid.height + 1n - height) / 2n,
  );
}

export const MCELL: Format = {
  name: 'mcell',
  label: 'MCell',
  isHeader: (line) => MCELL_HEADER.test(line),
  recognise: (lines) => startAtHeader(lines, MCELL_HEADER),
  read: readMcell,
};
