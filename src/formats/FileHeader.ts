import { InputError, inRule, LimitError } from '../InputError';
import { checkedRuleAndGrid, parseRuleAndGrid } from '../life/notation/ruleAndGrid';
import type { Pattern } from '../life/pattern/Pattern';
import { traitsOf } from '../life/pattern/traits';
import { fitsOn, stateCountOf, type AnyRule } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import { noticesOfName, type RuleFinder } from '../life/states/parse';
import { Topology } from '../life/Topology';
import { MAX_COMMENT_BYTES, MAX_COMMENT_LINES, MEGABYTE } from './limits';
import type { Lines } from './text/Lines';
import type { PatternFile } from './PatternFile';
import { scriptNotices } from './viewerScript';

/** All that has been read from a file so far, apart from its cells. */
export class FileHeader {
  rule: AnyRule = Rule.LIFE;
  topology = Topology.PLANE;
  generation = 0n;
  states = 2;
  namesRule = false;
  /** The offset at which the reader stopped. */
  patternEnd = 0;

  private readonly about = { name: '', author: '', comments: [] as string[] };
  private readonly notices = new Map<string, string>();
  private commentLines = 0;
  private commentBytes = 0;
  private commentsEnd = 0;

  constructor(private readonly find?: RuleFinder) {}

  /** Reads a rule as files spell it. */
  parseRule(text: string): ReturnType<typeof parseRuleAndGrid> {
    return parseRuleAndGrid(text.replace(/^["']|["',;]{1,2}$/g, ''), this.find);
  }

  /** One notice of each kind is enough, so only the first is built. */
  notice(kind: string, words: () => string): void {
    if (!this.notices.has(kind)) this.notices.set(kind, words());
  }

  setRule(text: string, line: Lines): void {
    try {
      const { rule, topology = Topology.PLANE } = this.parseRule(text);
      traitsOf(rule).check();
      for (const words of noticesOfName(text, rule)) this.notice('name', () => words);
      Object.assign(this, { rule, topology, states: stateCountOf(rule), namesRule: true });
    } catch (error) {
      // A fault in a rule file has its own line.
      throw error instanceof InputError && error.line === undefined
        ? inRule(line.fault(error.message))
        : error;
    }
  }

  setGeneration(text: string, line: Lines): void {
    this.generation = line.bigint(text, 'generation');
    if (this.generation < 0n) throw line.fault('The generation is below 0');
  }

  /** The whole of a comment or directive, or nothing if it has been taken before. */
  take(line: Lines): string {
    if (line.end <= this.commentsEnd) return '';
    this.commentsEnd = line.end;
    this.commentBytes += line.end - line.start;
    if (++this.commentLines > MAX_COMMENT_LINES || this.commentBytes > MAX_COMMENT_BYTES) {
      const limit = `${MAX_COMMENT_LINES} lines or ${MAX_COMMENT_BYTES / MEGABYTE} MB`;
      throw line.fault(`The comments pass the limit of ${limit}`, LimitError);
    }
    return line.text(Infinity);
  }

  /** Stores a line that starts with # or !. "#N" and "#O" give the name and author, as do "Name:" and "Author:". */
  comment(line: string): void {
    if (!line) return;
    if (line.includes('\ufffd'))
      this.notice(
        'encoding',
        () => 'Some letters of a comment could not be read. Save the file as UTF-8 to keep them.',
      );
    const [mark, letter = ''] = /^(?:#([CDNO])(?:\s|$)|#C(?![a-z])|[#!])/i.exec(line) ?? [''];
    const text = line.slice(mark.length).replace(letter ? /^/ : /^\s/, '');
    const [label = '', word = ''] = (/^c$/i.test(letter) ? null : /^(name|author)\s?:/i.exec(text)) ?? [];
    const field = ({ n: 'name', o: 'author' } as const)[letter.toLowerCase()];
    const labelled = ({ name: 'name', author: 'author' } as const)[word.toLowerCase()];
    if (field && !this.about[field]) this.about[field] = text.trim();
    else if (labelled && !this.about[labelled]) this.about[labelled] = text.slice(label.length).trim();
    else this.about.comments.push(text);
  }

  badState(state: number, line: Lines): InputError {
    const states = this.states > 2 ? `states 0 to ${this.states - 1}` : 'only two states';
    return line.fault(`A cell is in state ${state}, but the rule has ${states}`);
  }

  skipText(line: Lines): void {
    this.notice('before', () => `Text before the pattern was ignored, from line ${line.number}.`);
  }

  finish(pattern: Pattern): PatternFile {
    const { rule, topology, generation, about, namesRule } = this;
    checkedRuleAndGrid({ rule, topology });
    if (!topology.isInfinitePlane && !fitsOn(topology, pattern.bounds)) {
      this.notice('outside', () => 'Some cells lie outside the grid. They last only until the first step.');
    }
    return {
      world: { pattern, rule, topology, generation },
      about,
      notices: [...this.notices.values(), ...scriptNotices(about.comments)],
      namesRule,
    };
  }
}
