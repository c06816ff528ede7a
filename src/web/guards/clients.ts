import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';

/** An IPv6 network counts as one address. */
export const addressOf = (req: Request): string => ipKeyGenerator(req.ip ?? '');

/** A client is a cookie, or an address for requests that have none. */
export const clientOf = (req: Request): string => (req.cookieState === 'known' ? req.player : addressOf(req));
