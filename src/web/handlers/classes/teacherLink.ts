// Keeping and replacing a class's secret link, and how long the class stays open in a browser.
import type { ErrorRequestHandler, Request, RequestHandler } from 'express';
import { fingerprintOf } from '../../../play/classes/Classes';
import { NotFound } from '../../../play/refusals';
import { forOthers, linkTo } from '../../addresses';
import { unlistClass } from '../../guards/classList';
import { forgetLink, newLink, pathOf, rememberLink } from '../../guards/teacher';
import { renderTab } from '../../presenters/classes/classPage';
import { choice, flag, line, readFields, required } from '../../requests/fields';
import { isNavigation, wantsJson } from '../../requests/negotiate';
import { fileName } from '../../../display/fileName';
import { goOn } from '../../responses/formPages';

const OWN_COMPUTER = flag('My own computer');

/** The form was on the page of a link that has since been replaced, and the new one is yet to be kept. */
function isForEarlierLink(req: Request): boolean {
  const { fingerprint } = readFields({ fingerprint: line('The link’s fingerprint') }, req.body);
  const { secret, isKept, isRecovered } = req.teacherLink;
  if (isKept) return false;
  return !!isRecovered || (fingerprint !== undefined && fingerprint !== fingerprintOf(secret));
}

/** The one page that holds the secret. */
export const show: RequestHandler = (req, res) => {
  const { title } = req.class;
  const { secret } = req.teacherLink;
  const url = forOthers(linkTo(req, `/classes/${secret}`));
  const subject = `Secret link to the Game of Life class “${title}”`;
  const note = `${subject}\r\n\r\n${url}\r\n\r\nWhoever has this link is the teacher, so keep it from pupils.\r\n`;
  if ('download' in req.query) return void res.attachment(fileName(`${title} secret link`, 'txt')).send(note);

  // This renews the seed, so that an earlier copy of the cookie cannot follow a replacement.
  if (!wantsJson(req)) rememberLink(res, req.class, req.teacherLink);
  renderTab(req, res, 'secret-link', {
    url,
    mailto: `mailto:?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(note)}`,
    fingerprint: fingerprintOf(secret),
    isReplaced: 'replaced' in req.query && !req.teacherLink.isKept,
  });
};

/** The teacher has their link, so on a shared computer the cookie need only last the day. */
export const hide: RequestHandler = (req, res) => {
  const { own = false } = readFields({ own: OWN_COMPUTER }, req.body);
  if (isForEarlierLink(req)) return goOn(req, res, `${pathOf(req.class)}/link?replaced`);
  rememberLink(res, req.class, { ...req.teacherLink, isKept: true, isOwnComputer: own });
  goOn(req, res, pathOf(req.class));
};

const OWN_COMPUTER_FIELDS = {
  own: required(OWN_COMPUTER, 'Say whether this is your own computer: on or off.'),
  tab: choice('The tab', ['assignments', 'pupils', 'code']),
};

export const setOwnComputer: RequestHandler = (req, res) => {
  const { own, tab } = readFields(OWN_COMPUTER_FIELDS, req.body);
  rememberLink(res, req.class, { ...req.teacherLink, isOwnComputer: own });
  goOn(req, res, pathOf(req.class) + (tab ? `/${tab}` : ''));
};

export const replace: RequestHandler = async (req, res) => {
  const { secret: old, seed, isOwnComputer } = req.teacherLink;
  const isByCookie = req.teacherPath === pathOf(req.class);
  // A double click replaces the link once.
  const isDone = isForEarlierLink(req);
  const secret = isDone ? old : await req.app.services.classes.replaceSecret(req.class, old, seed);
  if (!isDone && (isByCookie || !wantsJson(req)))
    rememberLink(res, req.class, newLink(secret, isOwnComputer));
  const link = `/classes/${secret}`;
  // A program may keep no cookies, and then only the address can give it the new secret.
  const next = `${isByCookie ? pathOf(req.class) : link}/link?replaced`;
  goOn(req, res, next, { teacherUrl: linkTo(req, link).url });
};

export const close: RequestHandler = (req, res) => {
  // The cookie is still the only copy of the secret.
  if (!req.teacherLink.isKept && !wantsJson(req)) return res.redirect(303, `${req.teacherPath}/link`);
  forgetLink(req, res);
  goOn(req, res, '/classes?closed');
};

/** A class whose cookie has lapsed is still on the browser's list. */
export const closedAlready: ErrorRequestHandler = (error, req, res, next) => {
  if (!(error instanceof NotFound) || !isNavigation(req)) return next(error);
  unlistClass(res, String(req.params.key));
  res.redirect(303, '/classes?closed');
};
