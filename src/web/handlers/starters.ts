// Boards for a player who has no pattern in mind.
import type { Request } from 'express';
import { viewOf, type Stage, type View } from '../../display/view';
import { lettered } from '../../game/lettering';
import { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import { grouped } from '../../life/notation/numbers';
import { box, type Box } from '../../life/pattern/Box';
import { ANONYMOUS, isSameRule, worldOf } from '../../life/pattern/World';
import { Rule } from '../../life/Rule';
import type { OpenGame } from '../../play/games/OpenGame';
import { applyScript } from '../../play/games/scripts';
import { surprise as chooseSurprise } from '../../play/library/surprises';
import { readDrawnWord } from '../../protocol/drawnWord';
import { openPattern, switchingAction } from '../action';
import { field, flag, line, required } from '../requests/fields';
import { stageFor, viewFor } from '../requests/stage';

const NO_WORD = 'Type a word, such as your name.';
/** The cells left free on each side of a word, for its run: without script the view cannot follow. */
const ROOM = 25n;
/** The fewest cells in view ahead of a ticker's word, and of the machine behind it. */
const [TICKER_ROOM, TICKER_SHOWN] = [90n, 240n];
/** In pixels. */
const LAPTOP_CANVAS = 850;
/** Four columns of the word a second. */
const TICKER_SCRIPT = '[[ GPS 20 STEP 6 ]]';

export const surprise = switchingAction('Finding a surprise', {}, async (game, _form, req) => {
  const snapshot = await chooseSurprise(req.app.services.catalogue, game.about.name);
  await openPattern(game, req, async (target) => {
    await target.replace(snapshot, 'loadSurprise');
    applyScript(target, viewFor(target, req));
  });
});

/** A browser sends the cells that its own fonts have drawn for a word. */
const WORD_FIELDS = {
  word: required(line('The word', 60), NO_WORD),
  drawn: field('The drawn word', (rows) => rows),
  ticker: flag('Ticker'),
  grow: flag('Grow'),
};

async function openWord(
  target: OpenGame,
  word: Snapshot,
  grow: boolean | undefined,
  req: Request,
): Promise<void> {
  await target.load(word, grow);
  if (target.topology.box) return;
  const { x, y, width, height } = target.snapshot.bounds!;
  const room = box(x - ROOM, y - ROOM, width + 2n * ROOM, height + 2n * ROOM);
  target.update({ view: viewOf(room, stageFor(req)) });
}

/** A wide canvas is a little narrower than its stage, and would halve a fitted view. A phone's needs that. */
function viewOfTicker({ x, y, width, height }: Box, stage: Stage): View {
  const shown = box(x - TICKER_ROOM, y, TICKER_ROOM + width + TICKER_SHOWN, height);
  if (stage.width < LAPTOP_CANVAS) return viewOf(shown, stage, 1);
  return { ...viewOf(shown, { ...stage, width: LAPTOP_CANVAS }, 1), isFitted: false };
}

async function openTicker(target: OpenGame, word: Snapshot, req: Request): Promise<void> {
  const { workers } = req.app.services;
  const { snapshot, sent, period } = await workers.run('ticker', { snapshot: word }, target.control);
  const comments = [
    `Each row's loop of gliders remembers its part of the word, and sends it every ${grouped(period)} generations.`,
    `Its duplicator is Dieter Leithner's, from the Life Lexicon (CC BY-SA 3.0).`,
    TICKER_SCRIPT,
  ];
  const { rule, topology } = target.snapshot.ruleAndGrid;
  if (!isSameRule(rule, Rule.LIFE) || !topology.isInfinitePlane)
    target.notify(
      "A ticker needs Conway's rule and a plane with no edges, so that is what this board now has.",
    );
  await target.replace(
    snapshot.describedAs({ ...ANONYMOUS, name: `Ticker: ${word.about.name}`, comments }),
    'load',
  );
  applyScript(target, viewOfTicker(sent, stageFor(req)));
}

export const write = switchingAction(
  'Writing',
  WORD_FIELDS,
  async (game, { word, drawn, ticker, grow }, req) => {
    const pattern = drawn ? readDrawnWord(drawn) : lettered(word, ticker);
    if (pattern.isEmpty) throw new InputError(NO_WORD, 'word');
    const written = Snapshot.of(worldOf({ pattern, rule: game.snapshot.ruleAndGrid.rule }), {
      ...ANONYMOUS,
      name: word,
    });
    await openPattern(game, req, (target) =>
      ticker ? openTicker(target, written, req) : openWord(target, written, grow, req),
    );
  },
);
