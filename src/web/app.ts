import compression from 'compression';
import express, { type Express } from 'express';
import { DEFAULT_FETCH_OPTIONS, type FetchOptions } from '../files/fetchFile';
import { packagePath } from '../paths';
import type { Services } from '../play/services';
import { meansThisMachine, type Addresses } from './addresses';
import { checkQuery } from './requests/bodies';
import { answerError, noSuchPage } from './errors';
import { identifyDevice, readCookies, refuseBadCookie } from './guards/cookie';
import { forbidCaching, securityHeaders } from './guards/headers';
import { limitInFlight } from './guards/inFlight';
import { mayBeFetched } from './guards/otherOrigins';
import { limitRate, USUAL_RATE_LIMIT } from './guards/rateLimit';
import { refuseOtherRelease } from './guards/sameRelease';
import { refuseOtherSites } from './guards/sameSite';
import { health } from './handlers/health';
import { logRequests } from './logRequests';
import { routes } from './routes';
import { useViews } from './responses/views';

export interface WebOptions {
  /** Requests a minute per client; 0 for no limit. */
  readonly rateLimit?: number;
  /** Which proxies to believe about the client's address and protocol, as Express takes it. */
  readonly trustProxy?: number | string;
  readonly imports?: Partial<FetchOptions>;
  readonly addresses?: Addresses;
}

export function createApp(
  services: Services,
  { rateLimit = USUAL_RATE_LIMIT, trustProxy, imports, addresses = {} }: WebOptions = {},
): Express {
  const app = express();
  app.services = services;
  app.fetchOptions = { ...DEFAULT_FETCH_OPTIONS, ...imports };
  app.addresses = addresses;
  app.set('trust proxy', trustProxy ?? false);
  app.set('etag', false);
  app.disable('x-powered-by');
  useViews(app);

  app.use(logRequests(services.log));
  app.use(securityHeaders);
  // On one machine, squeezing a page costs more time than sending it.
  app.use(
    compression({ filter: (req, res) => !meansThisMachine(req.ip ?? '') && compression.filter(req, res) }),
  );
  // A sandboxed embed has an origin of its own.
  app.use(
    '/assets',
    mayBeFetched,
    refuseOtherRelease,
    express.static(packagePath('public'), { maxAge: '1d' }),
  );
  app.use(forbidCaching);
  app.get('/healthz', health);
  app.use(refuseOtherSites, readCookies, identifyDevice);
  if (rateLimit > 0) app.use(limitRate(rateLimit));
  app.use(limitInFlight(), refuseBadCookie, checkQuery);
  app.use(routes());
  app.use(noSuchPage, answerError);
  return app;
}
