// The commands for LifeViewer that forum posts carry in their comments, between [[ and ]].

/** Those that we obey. Cells and generations count from the pattern's middle and its first generation. */
export interface ViewerScript {
  readonly autostart?: boolean;
  readonly grid?: boolean;
  /** Steps a second, and generations a step. */
  readonly gps?: number;
  readonly step?: number;
  /** Pixels a cell. */
  readonly zoom?: number;
  readonly x?: number;
  readonly y?: number;
  readonly stop?: number;
  readonly loop?: number;
}

/** A script may run over several lines, and the last may be left open. */
const SCRIPT = /(?<!\S)\[\[\s([^]*?)(?:\]\](?!\S)|$)/g;
const FARTHEST = 2 ** 40;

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

const NUMBERS = {
  gps: within(1, 60),
  step: within(1, FARTHEST),
  zoom: zoomOf,
  x: within(-FARTHEST, FARTHEST),
  y: within(-FARTHEST, FARTHEST),
  stop: within(1, FARTHEST),
  loop: within(1, FARTHEST),
};

export function scriptIn(comments: readonly string[]): ViewerScript {
  const commands = [...comments.join('\n').matchAll(SCRIPT)].map(([, inside]) => inside).join(' ');
  const words = commands
    .toLowerCase()
    .replace(/"[^"]*"/g, '""')
    .split(/\s+/);
  const script: Record<string, number | boolean> = {};
  let isPastStart = false;
  words.forEach((word, at) => {
    const name = word === 'z' ? 'zoom' : word;
    // COLOR GRID names a colour. T, PAUSE and POI begin the view and speed of some later moment.
    if (/^colou?r$/.test(words[at - 1])) return;
    isPastStart ||= ['t', 'pause', 'poi'].includes(name);
    if (name === 'autostart' || name === 'grid') script[name] = words[at + 1] !== 'off';
    if (!Object.hasOwn(NUMBERS, name) || (isPastStart && name !== 'stop' && name !== 'loop')) return;
    const [above, below = 1] = (words[at + 1] || 'none').split('/').map(Number);
    const value = NUMBERS[name as keyof typeof NUMBERS](above / below);
    if (value !== undefined) script[name] = value;
  });
  return script;
}

/** The comments that are for people. */
export const proseIn = (comments: readonly string[]): string =>
  comments
    .join('\n')
    .replace(SCRIPT, '\0')
    .replace(/^[ \0]*\0 *$\n?|\0/gm, '')
    .trim();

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
