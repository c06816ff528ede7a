import { grouped } from '../life/notation/numbers';
import type { Identity } from './identify';

function describeNamed(identity: Identity, name: string): string {
  const { kind, period, speed } = identity;
  switch (kind) {
    case 'still-life':
      return `${name}, a still life`;
    case 'oscillator':
      return `${name}, period ${grouped(period)}`;
    case 'gun':
      return `${name}, ${/\bgun\b/i.test(name) ? '' : 'a gun, '}period ${grouped(period)}`;
    case 'spaceship':
      return `${name}, a spaceship, ${speed}`;
    case 'puffer':
      return `${name}, a puffer, ${speed}, period ${grouped(period)}`;
    case 'unknown':
      return name;
    default:
      return `${name}, which ${describeUnnamed(identity).toLowerCase()}`;
  }
}

function describeUnnamed({ kind, period, speed, settlesAt }: Identity): string {
  switch (kind) {
    case 'still-life':
      return 'Still life';
    case 'oscillator':
      return `Oscillator, period ${grouped(period)}`;
    case 'gun':
      return `Gun, period ${grouped(period)}`;
    case 'spaceship':
      return `Spaceship, ${speed}, period ${grouped(period)}`;
    case 'puffer':
      return `Puffer, ${speed}, period ${grouped(period)}`;
    case 'settles':
      return `Settles at generation ${grouped(settlesAt)}`;
    case 'dies':
      return settlesAt === '0' ? 'No live cells' : `Dies at generation ${grouped(settlesAt)}`;
    case 'unknown':
      return 'Unknown: it did not repeat or settle within the budget';
  }
}

/** One line for people, such as "Blinker, period 2". */
export function describeIdentity(identity: Identity): string {
  return identity.name ? describeNamed(identity, identity.name) : describeUnnamed(identity);
}
