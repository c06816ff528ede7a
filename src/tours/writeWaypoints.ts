// Writes a tour as LifeViewer's commands, so that its file plays on the forums too. waypoints.ts reads them back.
import { stringOf } from '../formats/labels';
import { FRAMES_A_SECOND, proseIn } from '../formats/viewerScript';
import type { About } from '../life/pattern/World';
import {
  ASPECT,
  GENERATION,
  GLIDE_SECONDS,
  POPULATION,
  runSecondsOf,
  secondsOf,
  startOf,
  widthFor,
} from './Tour';
import type { Area, Note, Script, Step } from './Tour';
import { originsOf, STOP_WORDS, WINDOW, ZOOM_RANGE, type Origins, type Scripted } from './waypoints';

/** The cells across a view of the whole pattern, as a guess at the zoom that its labels should have. */
const USUAL_WIDTH = 100;

const short = (value: number, places: number = 3): number => Number(value.toFixed(places));

/** Below 1, as cells a pixel. */
function zoomFor(width: number): number {
  const zoom = WINDOW.width / width;
  return short(zoom >= 1 ? zoom : -1 / zoom, 6);
}

/** A text as a script can hold it: a quote or ]] would end it, and \n would be a line break. */
export const plainOf = (text: string): string =>
  text
    .replace(/(?<![^\s(])"/g, '“')
    .replaceAll('"', '”')
    .replace(/](?=])/g, '] ')
    .replaceAll('\\n', '∖n')
    .replace(/\s+/g, ' ');

const quoted = (text: string): string =>
  stringOf(plainOf(text)).replaceAll(GENERATION, '#G').replaceAll(POPULATION, '#P');

function cameraOf(view: Area | undefined, [left, top]: number[]): string {
  if (!view) return 'AUTOFIT';
  const [x, y, width, height] = view;
  return `X ${short(x + width / 2 - left)} Y ${short(y + height / 2 - top)} ZOOM ${zoomFor(widthFor(view))}`;
}

/** LifeViewer takes at most one step a frame. */
const paceOf = (speed: number): string =>
  speed > FRAMES_A_SECOND ? `STEP ${Math.round(speed / FRAMES_A_SECOND)}` : `GPS ${Math.round(speed)}`;

/** A step is a waypoint that gets there, and a pause in which to finish reading. */
function waypointsOf(steps: readonly Step[], at: number, origins: Origins): string[] {
  const { caption, generation, view, speed, isStop, notes } = steps[at];
  const words = isStop ? `${STOP_WORDS} ${caption}`.trim() : caption;
  const [scene, said] = [`${cameraOf(view, origins.view)} ${paceOf(speed)}`, words && ` ${quoted(words)}`];
  const runs = generation > startOf(steps, at);
  const rest = secondsOf(steps, at) - (runs ? runSecondsOf(steps, at) : GLIDE_SECONDS);
  return [
    ...(at === 0 ? [`${scene}${said}`] : []),
    `${runs ? `T ${generation}` : `PAUSE ${GLIDE_SECONDS}`} ${scene}${said}`,
    `PAUSE ${short(Math.max(0, rest), 1)}${said}`,
    ...notes.map((note) => commandOf({ ...note, during: [generation, generation] }, origins.notes, view)),
  ];
}

function commandOf(
  { x, y, text, to, during, drift, within }: Note,
  [left, top]: number[],
  view?: Area,
): string {
  const kind = to ? 'ARROW' : 'LABEL';
  const width = view ? widthFor(view) : USUAL_WIDTH;
  const [least, most] = within ?? [width / ZOOM_RANGE, width * ZOOM_RANGE];
  const place = [x - left, y - top, ...(to ? [to[0] - left, to[1] - top] : [])].map((cells) => short(cells));
  const isUsualRange = Math.abs(most / least - ZOOM_RANGE ** 2) < 0.01;
  return [
    `${kind}T ${during ? `${during.join(' ')} 0` : 'ALL'}`,
    `${kind}TRACK ${drift?.map((cells) => short(cells, 9)).join(' ') ?? 'FIXED'}`,
    `${kind}ZOOMRANGE ${isUsualRange ? 'OFF' : `${zoomFor(most)} ${zoomFor(least)}`}`,
    `${kind} ${place.join(' ')} ${zoomFor(Math.sqrt(least * most))}${to ? '' : ` ${quoted(text!)}`}`,
  ].join(' ');
}

/** The description with this tour in place of any script that it had. */
export function withTour(source: Scripted, { steps, notes }: Script): About {
  const origins = originsOf(source);
  const last = steps.at(-1)!.generation;
  const prose = proseIn(source.about.comments);
  const commands = [
    `WIDTH ${WINDOW.width} HEIGHT ${WINDOW.width / ASPECT} LINEAR ALL${last > 0 ? ` STOP ${last}` : ''}`,
    ...steps.flatMap((_, at) => waypointsOf(steps, at, origins)),
    ...notes.map((note) => commandOf(note, origins.notes)),
    // The board's own labels are written after these.
    ...([{ notes }, ...steps].some((owner) => owner.notes[0])
      ? ['LABELT ALL LABELTRACK FIXED LABELZOOMRANGE OFF']
      : []),
  ];
  const comments = [...(prose ? prose.split('\n') : []), ...commands.map((line) => `[[ ${line} ]]`)];
  return { ...source.about, comments };
}
