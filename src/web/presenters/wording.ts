// Small phrases that templates share.
import { WRITABLE_FORMATS } from '../../formats/write';
import type { Entry } from '../../library/Entry';
import { counted } from '../../life/notation/numbers';
import { ruleNameOf } from '../../life/notation/ruleNames';
import { PICTURE_TYPES } from '../../pictures/options';

export { describeFigures, describeMotion, describePuffer } from '../../analysis/objects/describe';
export * from '../../display/headings';
export { thumbnail } from '../../display/look';
export { MENU as menu } from '../../display/menu';
export { NEIGHBOUR_NAMES } from '../../display/toys';
export { describeCellSize } from '../../display/view';
export { proseIn } from '../../formats/viewerScript';
export { grouped } from '../../life/notation/numbers';
export { counted, ruleNameOf };

export const describePace = (seconds: number): string =>
  seconds < 1 ? `${+(1 / seconds).toFixed(1)} a second` : `1 in ${seconds} s`;

/** The one fact that a card has room for. */
export function keyFact({ rule, speed, period, lifespan }: Entry): string {
  if (rule) return ruleNameOf({ name: rule });
  if (speed) return speed;
  if (lifespan) return `Lasts ${counted(lifespan, 'generation')}`;
  return period && period > 1 ? `Period ${period}` : '';
}

export const downloadFormats = [
  ...WRITABLE_FORMATS,
  ...Object.keys(PICTURE_TYPES).map((extension) => ({ label: extension.toUpperCase(), extension })),
];

export const formatLosses = WRITABLE_FORMATS.filter(({ loses }) => loses.length > 0)
  .map(({ label, loses }) => `${label} loses the ${new Intl.ListFormat('en-GB').format(loses)}.`)
  .join(' ');

/** One pattern of each kind that the library or Identify can give. */
export const kindNames: Partial<Record<Entry['kind'], string>> = {
  'still-life': 'Still life',
  oscillator: 'Oscillator',
  spaceship: 'Spaceship',
  gun: 'Gun',
  puffer: 'Puffer',
  methuselah: 'Methuselah',
  eater: 'Eater or reflector',
  machine: 'Machine',
  agar: 'Agar',
  polyomino: 'Polyomino',
};
