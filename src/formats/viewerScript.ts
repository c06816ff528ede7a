// The commands for LifeViewer that forum posts carry in their comments, between [[ and ]].

/** The supported commands. Cells and generations count from the pattern's middle and its first generation. */
export interface ViewerScript {
  readonly autostart?: boolean;
  readonly grid?: boolean;
  /** Steps a second, and generations a step. `speedOf` gives what they come to. */
  readonly gps?: number;
  readonly step?: number;
  /** Pixels a cell. */
  readonly zoom?: number;
  readonly x?: number;
  readonly y?: number;
  readonly stop?: number;
  readonly loop?: number;
}

type Settings = { -readonly [Name in keyof ViewerScript]: ViewerScript[Name] };

export const FRAMES_A_SECOND = 60;
export const FARTHEST = 2 ** 40;
/** The word after one of these is a name, even if it is spelt like a command. */
export const TAKES_A_NAME = ['color', 'colour', 'rle', 'paste', 'recipe', 'randseed'];
const CHANGES_CELLS = ['paste', 'randomize', 'randomize2', 'killgliders', 'reversestart', 'startfrom'];

const within =
  (least: number, most: number, round = Math.round) =>
  (value: number): number | undefined =>
    value >= least ? round(Math.min(value, most)) : undefined;

/** Below 0, it is cells a pixel. */
function zoomOf(value: number): number | undefined {
  const size = value < 0 ? -1 / value : value;
  return size >= 1
    ? within(1, 64)(size)
    : within(2 ** -40, 1, (part) => 2 ** Math.round(Math.log2(part)))(size);
}

const count = within(1, FARTHEST, Math.floor);
const offset = within(-FARTHEST, FARTHEST);
const NUMBERS = { gps: count, step: count, zoom: zoomOf, x: offset, y: offset, stop: count, loop: count };

export function numberIn(word: string = ''): number {
  const [above, below = 1] = (word || 'none').split('/').map(Number);
  return above / below;
}

/** A script may run over several lines, and the last may be left open. A quoted string is one word, which keeps its case and may hold ]]. */
export function* scriptsIn(text: string): Generator<{ from: number; to: number; words: string[] }> {
  const opening = /(?<!\S)\[\[\s/g;
  // A string ends at a quote that ends a word, or else with the text.
  const next = /"[^]*?(?:(?<=")(?=\s|\]\])|$)|\S+/g;
  for (let start; (start = opening.exec(text));) {
    const words: string[] = [];
    let to = text.length;
    next.lastIndex = opening.lastIndex;
    for (let word; to === text.length && (word = next.exec(text)?.[0]);) {
      const isString = word[0] === '"';
      const isLast = !isString && word.endsWith(']]');
      words.push(isString ? word : (isLast ? word.slice(0, -2) : word).toLowerCase());
      if (isLast) to = next.lastIndex;
    }
    yield { from: start.index, to, words };
    opening.lastIndex = to;
  }
}

/** Each word that may be a command, with the word after it. */
function* commandsIn(comments: readonly string[]): Generator<[name: string, argument?: string]> {
  for (const { words } of scriptsIn(comments.join('\n'))) {
    for (let at = 0; at < words.length; at += TAKES_A_NAME.includes(words[at]) ? 2 : 1)
      yield [words[at] === 'z' ? 'zoom' : words[at], words[at + 1]];
  }
}

function setNumber(settings: Settings, name: keyof typeof NUMBERS, argument?: string): void {
  const value = NUMBERS[name](numberIn(argument));
  if (value === undefined && !(argument === 'off' && (name === 'stop' || name === 'loop'))) return;
  settings[name] = value;
  // A GPS that takes several generations a frame replaces an earlier STEP.
  if (name === 'gps' && value! >= 2 * FRAMES_A_SECOND) settings.step = undefined;
}

/**
 * The settings that a pattern opens with. `T n` (past 0) and `PAUSE n` begin a later waypoint, which has its own
 * view and speed. `POI` begins a point of interest, which also has its own STOP and LOOP.
 */
export function scriptIn(comments: readonly string[]): ViewerScript {
  const first: Settings = {};
  let [current, initialPoi] = [first, {} as Settings];
  let [isInPoi, hasWaypoints, isViewOnly] = [false, false, false];
  for (const [name, argument] of commandsIn(comments)) {
    if (name === 'poi') {
      [current, isInPoi] = [{}, true];
      if (argument === 'initial') initialPoi = current;
    } else if ((name === 't' || name === 'pause') && numberIn(argument) >= 0) {
      hasWaypoints = true;
      if (name === 'pause' || numberIn(argument) >= 1) [current, isInPoi] = [{}, false];
    } else if (name === 'viewonly') isViewOnly = true;
    else if (name === 'autostart') first.autostart = argument !== 'off';
    else if (name === 'grid' && current === first) first.grid = argument !== 'off';
    else if (name === 'stop' || name === 'loop') setNumber(isInPoi ? current : first, name, argument);
    else if (Object.hasOwn(NUMBERS, name)) setNumber(current, name as keyof typeof NUMBERS, argument);
  }
  const settings = {
    ...first,
    ...(!hasWaypoints && initialPoi),
    ...(isViewOnly && { autostart: undefined }),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** Names the commands that would have changed the cells, if there are any. None is supported. */
export function scriptNotices(comments: readonly string[]): string[] {
  const names = new Set<string>();
  for (const [name] of commandsIn(comments)) if (CHANGES_CELLS.includes(name)) names.add(name.toUpperCase());
  if (names.size === 0) return [];
  const ignored = `${[...names].join(' and ')} ${names.size > 1 ? 'were' : 'was'} ignored`;
  return [`The viewer script's ${ignored}, so the cells may differ from those that LifeViewer shows.`];
}

/** The comments that are for people. */
export function proseIn(comments: readonly string[]): string {
  const text = comments.join('\n');
  let [prose, at] = ['', 0];
  for (const { from, to } of scriptsIn(text)) [prose, at] = [`${prose}${text.slice(at, from)}\0`, to];
  return (prose + text.slice(at)).replace(/^[ \0]*\0 *$\n?|\0/gm, '').trim();
}

/** Steps a second and generations a step, on a display of `frames` a second. A GPS over 60 takes longer steps. */
export function speedOf(
  { gps = FRAMES_A_SECOND, step }: ViewerScript,
  frames: number = FRAMES_A_SECOND,
): { rate: number; step: number } {
  return {
    rate: Math.min(gps, frames),
    step: step ?? (gps > FRAMES_A_SECOND ? Math.floor(gps / frames) : 1),
  };
}

/** Where a running pattern goes next. A step is cut short at STOP, and goes back to the start at LOOP. */
export function nextGeneration(
  { stop, loop }: ViewerScript,
  start: bigint,
  now: bigint,
  step: bigint,
): bigint {
  const [age, next] = [now - start, now - start + step];
  if (stop && age < stop && next >= stop && !(loop && loop < stop)) return start + BigInt(stop);
  return loop && age < loop && next >= loop ? start : start + next;
}

export const stopsAt = ({ stop }: ViewerScript, start: bigint, generation: bigint): boolean =>
  !!stop && generation === start + BigInt(stop);
