// A board's labels as LifeViewer's LABEL commands, one to a line of comment.
import type { Box } from '../life/pattern/Box';
import type { About, Label, World } from '../life/pattern/World';
import type { Topology } from '../life/Topology';

export const MAX_LABELS = 100;
export const MAX_LABEL_LENGTH = 80;

/** A # starts one of LifeViewer's variables, unless it is doubled. */
const COMMAND =
  /^\s*\[\[ +LABEL +(-?\d{1,200}) +(-?\d{1,200}) +(-?[\d./]{1,20}) +"((?:[^"#]|##)+)" +\]\]\s*$/i;
/** These make a label move, or come and go, which a pinned one cannot. */
const CHANGING = /\bLABEL(T|TRACK|VIEW|ZOOMRANGE)\b/i;
/** The width of LifeViewer's window on the forums. */
const VIEWER_PIXELS = 480;

/** What to add to a cell's x and y. On a bounded grid, LifeViewer counts from half a pattern before the middle. */
export function offsetOf(bounds: Box | null, topology: Topology): [bigint, bigint] {
  return bounds && !topology.isInfinitePlane ? [bounds.width / 2n, bounds.height / 2n] : [0n, 0n];
}

/** LifeViewer hides a label at a zoom that is far from its own, so it gets the one that fits the pattern. */
function zoomOf({ pattern: { bounds } }: World): string {
  const size = VIEWER_PIXELS / Math.max(Number(bounds?.width ?? 1), Number(bounds?.height ?? 1));
  return `${size >= 1 ? Math.min(32, Math.floor(size)) : -Math.min(16, Math.ceil(1 / size))}`;
}

export const isAt = (label: Pick<Label, 'x' | 'y'>, { x, y }: Pick<Label, 'x' | 'y'>): boolean =>
  label.x === x && label.y === y;

/** A cell has one label, so a new one takes the place of any that is there. */
export const joinedLabels = (labels: readonly Label[] = [], added: readonly Label[]): Label[] => [
  ...labels.map((label) => added.find((other) => isAt(other, label)) ?? label),
  ...added.filter((other) => !labels.some((label) => isAt(other, label))),
];

export function withLabelsMoved(about: About, right: bigint, down: bigint): About {
  const moved = (label: Label): Label => ({
    ...label,
    x: `${BigInt(label.x) + right}`,
    y: `${BigInt(label.y) + down}`,
  });
  return about.labels ? { ...about, labels: about.labels.map(moved) } : about;
}

/** The labels go along with a pattern that has been moved. */
export function withLabelsKept(about: About, from: World, to: World): About {
  const [before, after] = [from.pattern.bounds, to.pattern.bounds];
  return before && after ? withLabelsMoved(about, after.x - before.x, after.y - before.y) : about;
}

/** Turns the plain LABEL lines of a file's comments into labels. Any other stays a comment. */
export function withLabelsRead(about: About, bounds: Box | null, topology: Topology): About {
  if (about.labels || about.comments.some((line) => CHANGING.test(line.replace(/"[^"]*"/g, ''))))
    return about;
  const [labels, comments]: [Label[], string[]] = [[], []];
  for (const line of about.comments) {
    const [, x, y, zoom, text] = COMMAND.exec(line) ?? [];
    const isNew = text && labels.length < MAX_LABELS && !labels.some((label) => isAt(label, { x, y }));
    const plain = text?.replaceAll('##', '#');
    if (isNew && plain.length <= MAX_LABEL_LENGTH) labels.push({ x, y, text: plain, zoom });
    else comments.push(line);
  }
  const [right, down] = offsetOf(bounds, topology);
  return labels.length > 0 ? withLabelsMoved({ ...about, comments, labels }, -right, -down) : about;
}

/** As a script's string, which can hold no quote. */
export const stringOf = (text: string): string => `"${text.replaceAll('#', '##').replaceAll('"', '”')}"`;

export function withLabelsWritten(about: About, world: World): About {
  const { labels = [], ...rest } = withLabelsMoved(about, ...offsetOf(world.pattern.bounds, world.topology));
  const lines = labels.map(
    ({ x, y, text, zoom = zoomOf(world) }) => `[[ LABEL ${x} ${y} ${zoom} ${stringOf(text)} ]]`,
  );
  return { ...rest, comments: [...rest.comments, ...lines] };
}
