import type { Request } from 'express';
import { outcomeOf, TOYS, type Toy } from '../../display/toys';
import { ALL_ALIVE, CENTRE, type Neighbourhood } from '../../life/Rule';
import type { OpenGame } from '../../play/games/OpenGame';
import { panelUrlOf } from './boardLinks';

export interface ShownToy extends Toy, ReturnType<typeof outcomeOf> {
  readonly id: string;
  linkTo(around: Neighbourhood): string;
}

/** Without script, the address holds the toy that is being played with, such as `lonely=336`. */
export function toysOf({ board }: OpenGame, { query }: Request): ShownToy[] {
  const panelUrl = panelUrlOf(board, 'learn');
  return TOYS.map((toy) => {
    const name = toy.name.toLowerCase();
    const id = `toy-${name}`;
    const around = (Number(query[name] ?? toy.around) & ALL_ALIVE & ~CENTRE) | (toy.around & CENTRE);
    const linkTo = (flipped: Neighbourhood): string => `${panelUrl}&${name}=${flipped}#${id}`;
    return { id, linkTo, ...toy, ...outcomeOf(around), around };
  });
}
