// Reads LifeViewer's waypoints, captions, labels and arrows as a tour. docs/tours.md lists the commands.
import { offsetOf } from '../formats/labels';
import { FARTHEST, numberIn, scriptIn, scriptsIn, speedOf, TAKES_A_NAME } from '../formats/viewerScript';
import type { Box } from '../life/pattern/Box';
import type { About } from '../life/pattern/World';
import type { Topology } from '../life/Topology';
import { GENERATION, POPULATION, type Area, type Note, type Script, type Step } from './Tour';

/** What a script's coordinates count from. A Snapshot is one. */
export interface Scripted {
  readonly about: About;
  readonly bounds: Box | null;
  readonly ruleAndGrid: { readonly topology: Topology };
}

/** LifeViewer's window in pixels, unless the script says. */
export const WINDOW = { width: 600, height: 400 };
/** LifeViewer has no command for a stop, so a caption that starts so is one. */
export const STOP_WORDS = 'Try it:';
const MAX_WAYPOINTS = 1000;
const MAX_NOTES = 1000;
const MAX_TEXT = 500;
/** A note shows from this many times less than its own zoom to this many times more. */
export const ZOOM_RANGE = 4;
const LARGEST_FITTED_ZOOM = 32;

interface Waypoint {
  t?: number;
  pause?: number;
  x?: number;
  y?: number;
  zoom?: number;
  gps?: number;
  step?: number;
  autofit?: boolean;
  caption?: string;
  notes?: Note[];
}

/** What LABELT and the like have set for the labels that follow, and ARROWT and the like for the arrows. */
type Style = Partial<Record<'t' | 'track' | 'zoomrange', [number, number]>>;

/** Below 0, it is cells a pixel. */
const zoomOf = (value: number): number => (value < 0 ? -1 / value : value);

/** The cell that X 0 Y 0 puts in the middle of the view, and the one that LABEL 0 0 is on. */
export type Origins = Record<'view' | 'notes', number[]>;

export function originsOf({ bounds, ruleAndGrid: { topology } }: Scripted): Origins {
  const { x = 0n, y = 0n, width = 0n, height = 0n } = topology.box ?? bounds ?? {};
  return {
    view: [Number(x + width / 2n), Number(y + height / 2n)],
    notes: offsetOf(bounds, topology).map((cells) => -Number(cells)),
  };
}

function textOf(word: string, variables: Record<string, string>): string {
  return word
    .replace(/^"|"$/g, '')
    .replace(/(\\n|[\s\p{Cc}])+/gu, ' ')
    .replace(/#(.)/g, (all, letter) => variables[letter] ?? all)
    .trim()
    .slice(0, MAX_TEXT);
}

function read(source: Scripted): { waypoints: Waypoint[]; notes: Note[]; window: typeof WINDOW } {
  const { name, author, comments } = source.about;
  const words = [...scriptsIn(comments.join('\n'))].flatMap((script) => script.words);
  const [left, top] = originsOf(source).notes;
  const variables = { '#': '#', N: name, O: author };
  const [notes, window, styles] = [[] as Note[], { ...WINDOW }, { label: {} as Style, arrow: {} as Style }];
  let [current, count] = [{} as Waypoint, 0];
  const waypoints = [current];

  for (let at = 0; at < words.length && waypoints.length < MAX_WAYPOINTS && count < MAX_NOTES; at++) {
    const word = words[at] === 'z' ? 'zoom' : words[at];
    /** The command's arguments, if it has so many. */
    const numbers = (wanted: number): number[] | undefined => {
      const found = words.slice(at + 1, at + 1 + wanted).map(numberIn);
      return found.length === wanted && found.every((value) => Math.abs(value) <= FARTHEST)
        ? found
        : undefined;
    };
    const [value] = numbers(1) ?? [NaN];
    const [, kind, setting] = /^(label|arrow)(|t|track|zoomrange)$/.exec(word) ?? [];

    if (word[0] === '"') current.caption = textOf(word, variables);
    else if (TAKES_A_NAME.includes(word) || word === 'title') at++;
    else if (word === 'poi') current = {};
    else if (word === 'autofit') current.autofit = words[at + 1] !== 'off';
    else if (word === 't' && value >= 1) waypoints.push((current = { t: Math.floor(value) }));
    else if (word === 'pause' && value >= 0) waypoints.push((current = { pause: value }));
    else if ((word === 'x' || word === 'y') && !isNaN(value)) current[word] = value;
    else if (word === 'zoom' && Math.abs(value) >= 1 / FARTHEST) current.zoom = zoomOf(value);
    else if ((word === 'gps' || word === 'step') && value >= 1) current[word] = Math.floor(value);
    else if ((word === 'width' || word === 'height') && value >= 1) window[word] = value;
    else if (kind) {
      const style = styles[kind as 'label'];
      if (setting) {
        style[setting as 't'] = numbers(2) as [number, number];
        continue;
      }
      const given = numbers(kind === 'label' ? 3 : 5);
      if (!given) continue;
      at += given.length + +(words[at + given.length + 1] === 'fixed');
      if (kind === 'label' && words[at + 1]?.[0] !== '"') continue;
      count++;
      const zoom = zoomOf(given.at(-1)!);
      const [least, most] = style.zoomrange?.map(zoomOf) ?? [zoom / ZOOM_RANGE, zoom * ZOOM_RANGE];
      const note: Note = {
        x: given[0] + left,
        y: given[1] + top,
        ...(kind === 'label'
          ? { text: textOf(words[++at], { ...variables, G: GENERATION, P: POPULATION }) }
          : { to: [given[2] + left, given[3] + top] }),
      };
      // One that shows only at the generation of the waypoint that it follows belongs to that step.
      const generation = waypoints.findLast(({ t }) => t)?.t ?? 0;
      if (waypoints[1] && style.t?.every((end) => end === generation)) (current.notes ??= []).push(note);
      else
        notes.push({
          ...note,
          during: style.t,
          drift: style.track,
          within: [WINDOW.width / most, WINDOW.width / least],
        });
    }
  }
  return { waypoints, notes, window };
}

/** A waypoint keeps the view and the speed of the one before, and has its own caption. */
function stepsOf(waypoints: Waypoint[], { width, height }: typeof WINDOW, source: Scripted): Step[] {
  const [left, top] = originsOf(source).view;
  const whole = source.ruleAndGrid.topology.box ?? source.bounds;
  const fitted = Math.min(width / Number(whole?.width ?? 1), height / Number(whole?.height ?? 1));
  const camera = { x: 0, y: 0, zoom: Math.min(LARGEST_FITTED_ZOOM, 0.9 * fitted) };
  const steps: Step[] = [];
  let [view, pace]: [Area | undefined, { rate: number; step: number }] = [undefined, speedOf({})];

  for (const { t, pause = 0, gps, step, autofit, caption: words = '', notes = [], ...moved } of waypoints) {
    const before = steps.at(-1);
    const { x, y, zoom } = Object.assign(camera, moved);
    const [across, down] = [width / zoom, height / zoom];
    if (!before || Object.keys(moved).length > 0)
      view = [left + x - across / 2, top + y - down / 2, across, down];
    if (autofit) view = undefined;
    if (gps || step) pace = speedOf({ gps, step });
    const isStop = words.startsWith(STOP_WORDS);
    const caption = isStop ? words.slice(STOP_WORDS.length).trim() : words;
    const [start, speed] = [before?.generation ?? 0, pace.rate * pace.step];
    const generation = Math.max(start, t ?? 0);
    const seconds = pause + (generation - start) / speed;
    const made = { caption, generation, view, speed, seconds, glide: pause, notes, isStop };
    // A waypoint that only keeps a caption on show, or only sets the scene for it, is no step of its own.
    const isSame = before?.caption === caption && before.isStop === isStop && `${before.view}` === `${view}`;
    if (isSame && steps.length === 1 && !before.seconds) steps[0] = made;
    else if (isSame && !t)
      steps[steps.length - 1] = {
        ...before,
        seconds: before.seconds! + pause,
        notes: [...before.notes, ...notes],
      };
    else steps.push(made);
  }
  return steps;
}

/** A tour's coordinates are numbers, which must hold the pattern's exactly. */
export const isWithinReach = ({ bounds }: Scripted): boolean =>
  Object.values(bounds ?? {}).every((cells) => cells < FARTHEST && cells > -FARTHEST);

/** The tour in a pattern's comments, if they have one. With only labels and arrows it has no steps. */
export function tourIn(source: Scripted): Script | undefined {
  if (!isWithinReach(source)) return undefined;
  const { waypoints, notes, window } = read(source);
  if (waypoints.length === 1 && !waypoints[0].caption) return notes[0] && { steps: [], notes };
  const { stop, loop } = scriptIn(source.about.comments);
  const end = loop ?? Infinity;
  const beyond = waypoints.findIndex(({ t = 0 }) => t > end);
  const played = beyond < 0 ? waypoints : [...waypoints.slice(0, beyond), { ...waypoints[beyond], t: end }];
  if (loop && !played.some(({ t }) => t === loop)) played.push({ t: loop });
  const steps = stepsOf(played, window, source);
  const last = steps.at(-1)!.generation;
  const after = loop ? 'loop' : stop === last ? undefined : 'run';
  return { steps, notes, after, pausesAt: stop && stop < last ? stop : undefined };
}
