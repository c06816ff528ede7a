// A pupil's side of a class.
import type { Request, RequestHandler } from 'express';
import { InputError } from '../../InputError';
import { startingBoardOf, startingViewOf } from '../../play/course';
import { Job } from '../../play/Jobs';
import { NotFound } from '../../play/refusals';
import type { PupilRecord } from '../../store/PupilTable';
import { CODE_LENGTH, CODE_LETTERS, readCode } from '../../teaching/codes';
import { keyOf, MAX_NICKNAME_LENGTH } from '../../teaching/nicknames';
import { line, readFields, required } from '../fields';
import { goOn, type FormPage } from '../formPages';
import type { WrongCodes } from '../guards/WrongCodes';
import { wantsJson } from '../negotiate';
import { seatPage } from '../presenters/seat';
import { stageFor } from '../stage';
import { renderPage } from '../views';

export const nickname = line('A nickname', MAX_NICKNAME_LENGTH);
const code = line('The code', 100);

function wrongCode(code: string): InputError {
  const stranger = [...code].find((letter) => !CODE_LETTERS.includes(letter));
  const why = stranger
    ? `No code has ${stranger} in it.`
    : code.length === CODE_LENGTH
      ? 'No class has that code.'
      : `A code has ${CODE_LENGTH} letters and digits, and that has ${code.length}.`;
  return new InputError(`${why} Look at it again, or ask your teacher.`, 'code');
}

/** What a pupil had drawn and not yet handed in comes with them to their new computer. */
async function bringBoard(req: Request, before: PupilRecord): Promise<void> {
  const { assignments, desks, games } = req.app.services;
  const work = await desks.work(await desks.of(before), await assignments.inClass(before.classId));
  const drawing = work?.isOnBoard && (await work.drawing());
  if (!drawing) return;
  const { challenge } = work;
  await games.act(new Job(req.player, 'Bringing back your work'), async (game) => {
    await game.startChallenge(
      challenge,
      'bring back my work',
      drawing.describedAs(startingBoardOf(challenge).about),
    );
    game.update({ view: startingViewOf(challenge, stageFor(req)) });
  });
}

/** A query that has the pupil's page say why their nickname is not the one that they typed. */
function surpriseOf(typed: string | undefined, { nickname }: PupilRecord): string {
  if (!typed || keyOf(typed) === keyOf(nickname)) return '';
  return keyOf(nickname).startsWith(`${keyOf(typed)}(`) ? '?nickname=taken' : '?nickname=kept';
}

export const joinPage: FormPage = async (req, res, problem) => {
  const [seat] = await req.app.services.pupils.seatsOf(req.player).catch(() => []);
  const scanned = problem ? undefined : readFields({ code }, req.query).code;
  renderPage(res, 'join', { title: 'Join a class', scanned, seat, longest: MAX_NICKNAME_LENGTH, problem });
};

export const ask: RequestHandler = (req, res) => joinPage(req, res);

export const join =
  (wrongCodes: WrongCodes): RequestHandler =>
  async (req, res) => {
    const { pupils } = req.app.services;
    const form = readFields(
      { code: required(code, 'Type the code that your teacher gave you.'), nickname },
      req.body,
    );
    const invitation = await pupils.invitation(readCode(form.code), req.player);
    await wrongCodes.note(req, res, !invitation);
    if (!invitation) throw wrongCode(readCode(form.code));
    const pupil = await pupils.accept(invitation, req.player, form.nickname);
    if (invitation.pupil?.moveCode) await bringBoard(req, invitation.pupil);
    const typed = invitation.pupil ? undefined : form.nickname;
    goOn(req, res, `/class${surpriseOf(typed, pupil)}`, {
      title: invitation.class.title,
      nickname: pupil.nickname,
    });
  };

export const show: RequestHandler = async (req, res) => {
  const [seat, ...others] = await req.app.services.pupils.seatsOf(req.player);
  if (!seat && wantsJson(req)) throw new NotFound('You are not in a class.');
  if (!seat) return res.redirect(303, '/join');
  const page = await seatPage(req, seat);
  if (!wantsJson(req)) return renderPage(res, 'seat', { ...page, others, surprise: req.query.nickname });
  const assignments = page.cards.map(({ slug, title, passed, attempts }) => ({
    slug,
    title,
    passed,
    attempts,
  }));
  res.set('Cache-Control', 'no-store').json({ title: page.title, nickname: page.nickname, assignments });
};

/** Frees the computer for another pupil. The form names the pupil, so a double click leaves only one class. */
export const leave: RequestHandler = async (req, res) => {
  const { challenges, games, pupils } = req.app.services;
  const form = readFields({ pupil: line('The pupil') }, req.body);
  const seat = (await pupils.seatsOf(req.player)).find(({ pupil }) => pupil.id === (form.pupil ?? pupil.id));
  if (seat) {
    await pupils.unseat(seat.pupil);
    await games.act(new Job(req.player, 'Leaving the class'), (game) => challenges.leave(game));
  }
  goOn(req, res, '/join');
};
