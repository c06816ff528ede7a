import { grouped } from '../life/notation/numbers';
import type { Identity } from './identify';

/** One line for people, such as "Blinker, period 2". */
export function describeIdentity({ kind, name, speed, settlesAt, ...rest }: Identity): string {
  const period = `period ${grouped(rest.period)}`;
  const end =
    settlesAt === '0' && kind === 'dies' ? 'no live cells' : `${kind} at generation ${grouped(settlesAt)}`;
  const ending = [end[0].toUpperCase() + end.slice(1), `, which ${end}`];
  const [alone, afterName] = {
    'still-life': ['Still life', ', a still life'],
    oscillator: [`Oscillator, ${period}`, `, ${period}`],
    gun: [`Gun, ${period}`, /\bgun\b/i.test(name ?? '') ? `, ${period}` : `, a gun, ${period}`],
    spaceship: [`Spaceship, ${speed}, ${period}`, `, a spaceship, ${speed}`],
    puffer: [`Puffer, ${speed}, ${period}`, `, a puffer, ${speed}, ${period}`],
    settles: ending,
    dies: ending,
    unknown: ['Unknown: it did not repeat or settle within the budget', ''],
  }[kind];
  return name ? name + afterName : alone;
}
