import type { Request, RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { Refused } from '../errors';
import { addressOf, clientOf } from './cookie';

/** Five times what auto-refresh asks for at full pace. */
export const USUAL_RATE_LIMIT = 3000;
/** A school shares one address. But cookies are free to make up, so an address has a ceiling too. */
export const CLIENTS_PER_ADDRESS = 60;

function limiter(limit: number, keyGenerator: (req: Request) => string): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit,
    keyGenerator,
    legacyHeaders: false,
    standardHeaders: false,
    validate: false,
    handler: (_req, res, next) => {
      res.set('Retry-After', '60');
      next(
        new Refused(429, `That is more than ${limit} requests in a minute. Wait a minute, then try again.`),
      );
    },
  });
}

/** The client comes first, so that one student's refused requests do not use up the school's. */
export function limitRate(perMinute: number): RequestHandler[] {
  return [limiter(perMinute, clientOf), limiter(perMinute * CLIENTS_PER_ADDRESS, addressOf)];
}
