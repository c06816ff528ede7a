import type { Request, Response } from 'express';
import { MemoryStore, type Options } from 'express-rate-limit';
import { Refused } from '../errors';
import { addressOf } from './cookie';

/** Cookies are free to make up, so it is the limit for an address that stops a guesser. */
export const WRONG_CODES = { cookie: { most: 10, minutes: 1 }, address: { most: 200, minutes: 5 } };

interface Tally {
  readonly most: number;
  readonly keyOf: (req: Request) => string;
  readonly store: MemoryStore;
}

function tally({ most, minutes }: typeof WRONG_CODES.cookie, keyOf: Tally['keyOf']): Tally {
  const store = new MemoryStore();
  store.init({ windowMs: minutes * 60_000 } as Options);
  return { most, keyOf, store };
}

/** Counts only wrong codes, so any number of pupils can join at once. */
export class WrongCodes {
  private readonly tallies = [
    tally(WRONG_CODES.cookie, (req) => req.player),
    tally(WRONG_CODES.address, addressOf),
  ];

  /** Call it once the code has been looked up. Past a limit, a right code gets the same answer as a wrong one. */
  async note(req: Request, res: Response, isWrong: boolean): Promise<void> {
    for (const { most, keyOf, store } of this.tallies) {
      const { totalHits = 0, resetTime = 0 } = (await store.get(keyOf(req))) ?? {};
      const seconds = Math.ceil((Number(resetTime) - Date.now()) / 1000);
      if (totalHits < most || seconds <= 0) continue;
      res.set('Retry-After', `${seconds}`);
      const wait = seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';
      throw new Refused(429, `There have been too many wrong codes. Wait ${wait}, then try again.`);
    }
    if (isWrong) await Promise.all(this.tallies.map(({ keyOf, store }) => store.increment(keyOf(req))));
  }
}
