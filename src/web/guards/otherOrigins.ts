// The few routes that pages of other origins may use. None of them knows who the player is.
import type { RequestHandler } from 'express';

export const mayBeFetched: RequestHandler = (_req, res, next) => {
  res.set({ 'Access-Control-Allow-Origin': '*', 'Cross-Origin-Resource-Policy': 'cross-origin' });
  next();
};

export const mayBeFramed: RequestHandler = (_req, res, next) => {
  const policy = `${res.get('Content-Security-Policy')}`.replace(/frame-ancestors [^;]*;?/, '');
  res.set({ 'Content-Security-Policy': policy, 'Cross-Origin-Resource-Policy': 'cross-origin' });
  res.removeHeader('X-Frame-Options');
  res.locals.isEmbed = true;
  next();
};
