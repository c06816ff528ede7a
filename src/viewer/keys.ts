// The keys that play and move the view, on the game's page and in a viewer alike.

export const PLAYING_KEYS = {
  ' ': 'run',
  n: 'tick',
  b: 'back',
  home: 'reset',
  ',': 'slower',
  '.': 'faster',
  t: 'follow',
  '0': 'fit',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  '−': 'zoom-out',
} as const;

export const ARROWS: Record<string, [right: bigint, down: bigint]> = {
  arrowleft: [-1n, 0n],
  arrowright: [1n, 0n],
  arrowup: [0n, -1n],
  arrowdown: [0n, 1n],
};

/** Holding any other key down does it once. */
export const REPEATING = /^(tick|back|undo|redo|zoom-|.*-brush|slower|faster)/;
