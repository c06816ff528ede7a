import type { Request, RequestHandler } from 'express';
import { Refused } from '../errors';

/** Browsers say where a request comes from. Other clients, which say nothing, carry no one else's cookie. */
function isFromAnotherSite(req: Request): boolean {
  const { 'sec-fetch-site': site, origin } = req.headers;
  if (site) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && (!URL.canParse(origin) || new URL(origin).host !== req.host?.toLowerCase());
}

export const refuseOtherSites: RequestHandler = (req, _res, next) => {
  const isRead = req.method === 'GET' || req.method === 'HEAD';
  if (!isRead && isFromAnotherSite(req))
    throw new Refused(403, 'This form was sent from another site, so it was refused.');
  next();
};
