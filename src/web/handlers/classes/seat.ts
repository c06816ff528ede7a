// What a pupil sees and does while they are seated at a browser.
import type { Request, RequestHandler } from 'express';
import type { Membership } from '../../../play/classes/Pupils';
import { Conflict, NotFound } from '../../../play/refusals';
import { ownerOfPupil } from '../../../store/owners';
import type { PupilRecord } from '../../../store/classes/PupilTable';
import { spacedCode } from '../../../teaching/codes';
import type { CopyQuota } from '../../guards/CopyQuota';
import { describeWork, idOfOffer, offerTo } from '../../presenters/classes/offers';
import { pupilPage } from '../../presenters/classes/pupilPage';
import { flag, line, readFields } from '../../requests/fields';
import { identityOf, ownerTagOf } from '../../requests/identity';
import { wantsJson } from '../../requests/negotiate';
import { code } from '../../requests/scannedCode';
import { dropKeptPages } from '../../responses/backCache';
import { goOn, type FormPage } from '../../responses/formPages';
import { renderPage } from '../../responses/views';
import { joinPage } from './joining';

/** A page's forms name its pupil, since someone else may be seated by the time that one is sent. */
export const namedPupilId = (req: Request): string | undefined =>
  readFields({ pupil: line('The pupil') }, req.body).pupil;

const notInClass = (): NotFound => new NotFound('You are not in a class.');

async function seatedPupil(req: Request): Promise<PupilRecord> {
  const [membership] = await req.app.services.pupils.membershipsOf(req.device);
  if (!membership) throw notInClass();
  if ((namedPupilId(req) ?? membership.pupil.id) === membership.pupil.id) return membership.pupil;
  throw new Conflict('That page was for another pupil or another class, so nothing was copied.');
}

/** What the page has besides its assignments. */
async function extrasOf(req: Request, { pupil }: Membership): Promise<object> {
  const { belongings, pupils } = req.app.services;
  const { notice, player } = await identityOf(req);
  return {
    classNotice: notice,
    personalCode: spacedCode(await pupils.personalCodeOf(pupil)),
    offer: await offerTo(req, pupil),
    workInBrowser: describeWork(await belongings.inventory(player)),
    surprise: req.query.nickname,
    done: req.query.done,
  };
}

export const page: FormPage = async (req, res, problem) => {
  const [membership, ...others] = await req.app.services.pupils.membershipsOf(req.device);
  // The page's poll names its pupil, so that it never lists another class's assignments under this one's title.
  const isPoll = 'pupil' in req.query;
  if (isPoll && req.query.pupil !== membership?.pupil.id)
    throw new NotFound('That pupil is no longer at this computer.');
  if (!membership) return problem ? joinPage(req, res, problem) : res.redirect(303, '/join');
  // The join page behind this one may hold a personal code, and the last pupil's name.
  if (!isPoll) dropKeptPages(res);
  const extras = isPoll ? {} : await extrasOf(req, membership);
  const shown = await pupilPage(req, membership);
  renderPage(res, 'pupil', { ...shown, ...extras, pupilId: membership.pupil.id, others, problem });
};

export const show: RequestHandler = async (req, res) => {
  if (!wantsJson(req)) return page(req, res);
  const { pupils } = req.app.services;
  const [membership] = await pupils.membershipsOf(req.device);
  if (!membership) throw notInClass();
  const { title, nickname, cards } = await pupilPage(req, membership);
  const assignments = cards.map(({ slug, title, kind, lesson, passed, attempts }) => ({
    slug,
    title,
    kind,
    lesson,
    passed,
    attempts,
  }));
  res.json({ title, nickname, personalCode: await pupils.personalCodeOf(membership.pupil), assignments });
};

export const showNotice: RequestHandler = async (req, res) => {
  res.json({ notice: (await identityOf(req)).notice, owner: await ownerTagOf(req) });
};

export const dismissNotice: RequestHandler = async (req, res) => {
  const scanned = readFields({ code }, req.body).code;
  await req.app.services.signOuts.dismissNotice(req.device);
  goOn(req, res, scanned ? `/join?${new URLSearchParams({ code: scanned })}` : '/class');
};

/** Without `offer`, it is about the browser's own work. */
export const bring =
  (quota: CopyQuota): RequestHandler =>
  async (req, res) => {
    const { pupilCopies } = req.app.services;
    const { bring = true, offer } = readFields({ bring: flag('Bring'), offer: line('The offer') }, req.body);
    const [pupil, who] = [await seatedPupil(req), await identityOf(req)];
    const source = offer
      ? (await pupilCopies.offersTo(pupil, who)).find((open) => idOfOffer(open) === offer)
      : { owner: who.player };
    if (source && bring) await quota.spendOn(req, source.owner);
    // A second click finds the offer answered.
    if (source) await pupilCopies.answer(pupil, source, bring);
    goOn(req, res, `/class?done=${bring ? 'brought' : 'declined'}`);
  };

export const keep =
  (quota: CopyQuota): RequestHandler =>
  async (req, res) => {
    const pupil = await seatedPupil(req);
    await quota.spendOn(req, ownerOfPupil(pupil.id));
    await req.app.services.pupilCopies.keep(pupil, await identityOf(req));
    goOn(req, res, '/class?done=kept');
  };

/** Frees the computer for another pupil. From an older tab, it unseats only that tab's pupil. */
export const leave: RequestHandler = async (req, res) => {
  const [named, { pupil }] = [namedPupilId(req), await identityOf(req)];
  const isOlderTab = !!named && !!pupil && named !== pupil.id;
  await req.app.services.signOuts.signOutAll(req.device, ({ id }) => isOlderTab && id !== named);
  goOn(req, res, '/join');
};
