import type { Look } from '../../display/look';

const NAMES = ['dead', 'live', 'was', 'born', 'dying', 'marked', 'grid-line', 'edge', 'page'] as const;

export type Colours = Record<(typeof NAMES)[number], string> & {
  /** A pixel for each kind of dot. */
  readonly palette: Uint32Array;
};

const GHOST_OPACITY = 0.6;

/** The player's colours, or else the style sheet's for the light or dark theme, as the HTML grid has them. */
export function coloursOf(look: Look): Colours {
  const style = getComputedStyle(document.documentElement);
  const chosen: Record<string, string | null> = { live: look.live, dead: look.dead, was: look.previous };
  const entries = NAMES.map((name) => [name, chosen[name] ?? style.getPropertyValue(`--${name}`)]);
  const colours: Omit<Colours, 'palette'> = Object.fromEntries(entries);

  // A canvas reads any CSS colour, and gives it back in this machine's byte order.
  const { dead, live, was, born, dying } = colours;
  const solids = [dead, live, was, born, dying, dead];
  const swatch = new OffscreenCanvas(solids.length, 1).getContext('2d')!;
  solids.forEach((colour, at) => {
    swatch.fillStyle = colour;
    swatch.fillRect(at, 0, 1, 1);
  });
  swatch.globalAlpha = GHOST_OPACITY;
  swatch.fillStyle = born;
  swatch.fillRect(solids.length - 1, 0, 1, 1);
  return { ...colours, palette: new Uint32Array(swatch.getImageData(0, 0, solids.length, 1).data.buffer) };
}
