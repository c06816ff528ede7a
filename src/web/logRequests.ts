import type { RequestHandler } from 'express';
import type { Logger } from 'pino';

/** Logs the route and not the URL, because a share's URL is its secret. Headers are never logged. */
export function logRequests(log: Logger): RequestHandler {
  if (!log.isLevelEnabled('debug')) return (_req, _res, next) => next();
  return (req, res, next) => {
    const started = performance.now();
    res.once('finish', () => {
      const milliseconds = Math.round(performance.now() - started);
      log.debug(
        { method: req.method, route: req.route?.path, status: res.statusCode, milliseconds },
        'request',
      );
    });
    next();
  };
}
