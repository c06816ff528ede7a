import { ARROWS, keyOf } from '../keys';

const KEYS: Record<string, string> = {
  ' ': 'run',
  n: 'tick',
  b: 'back',
  home: 'reset',
  ',': 'slower',
  '.': 'faster',
  '[': 'earlier',
  ']': 'later',
  t: 'follow',
  '0': 'fit',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  '−': 'zoom-out',
  f: 'full-screen',
  c: 'copy',
};

/** Commands that repeat while their key is held down. */
const REPEATING = /^(tick|back|zoom-|slower|faster)/;
const ARROW_PIXELS = 40;

/** Handles keys only while the focus is in the viewer. Arrows, Home and Space need it on the canvas. */
export function listenToKeys(
  shell: HTMLElement,
  perform: (command: string) => void,
  pan: (right: number, down: number) => void,
): void {
  shell.addEventListener('keydown', (event) => {
    const [key, target] = [keyOf(event), event.target as Element];
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches('select')) return;
    if (!target.matches('canvas') && (key.length > 1 || key === ' ')) return;
    if (Object.hasOwn(ARROWS, key)) {
      const [right, down] = ARROWS[key].map((way) => -Number(way) * ARROW_PIXELS * devicePixelRatio);
      pan(right, down);
    } else if (!Object.hasOwn(KEYS, key)) return;
    else if (!event.repeat || REPEATING.test(KEYS[key])) perform(KEYS[key]);
    event.preventDefault();
    event.stopPropagation();
  });
}
