import { LocalGame } from '../../src/client/LocalGame';
import { readPattern } from '../../src/formats/read';
import { gameToJson } from '../../src/game/gameJson';
import { newGame } from '../../src/game/newGame';
import { Snapshot } from '../../src/game/Snapshot';
import { withRareRules } from '../../src/viewer/worker/rareRules';
import { withoutRare } from '../support/withoutRare';

const { LocalGame: SmallGame } = withoutRare('client/LocalGame');

/** It runs as Life, since no cell is in a state above 1. */
const RARE = 'LifeInvestigator';
const R_PENTOMINO = 'b2o$2o$bo!';

const textOf = (cells, rule) => `x = 0, y = 0, rule = ${rule}\n${cells}`;

function bytesOf(cells, rule) {
  const { world, about } = readPattern(`#N Mine\n${textOf(cells, rule)}`);
  return Snapshot.of(world, about).bytes;
}

const gameOf = (rule) => newGame({ id: 'start', generation: 0n, ruleAndGrid: rule });
const flip = (game, x) => game.edit({ kind: 'flip', x: BigInt(x), y: 20n });
const populationOf = (game) => game.populationIn({ x: -50n, y: -50n, width: 100n, height: 100n });

/** `link.fetch` stands for the download of the full worker. */
function workers() {
  const small = new SmallGame();
  const link = { fetch: async () => {}, fetches: 0, isRetired: false };
  const game = withRareRules(small, {
    async start() {
      link.fetches++;
      await link.fetch();
      return new LocalGame();
    },
    handOver: async (full) => full.takeOver(await structuredClone(small.handOver())),
    retire: () => (link.isRetired = true),
  });
  return { game, link };
}

async function opened(rule = 'B3/S23') {
  const started = workers();
  await started.game.open(gameToJson(gameOf(rule)), bytesOf(R_PENTOMINO, rule));
  return started;
}

test.each([
  ['B3/S23', 0],
  ['LifeHistory', 0],
  [RARE, 1],
])('a board under %s opens and runs, after %i fetches', async (rule, fetches) => {
  const { game, link } = await opened(rule);
  await game.goTo(3n);
  await flip(game, 0);
  expect([await populationOf(game), link.fetches]).toEqual([9n + 1n, fetches]);
});

test('the full worker takes over the history and the description, with the edits made while it was fetched', async () => {
  const { game, link } = await opened();
  await game.goTo(2n);
  await flip(game, 0);
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  link.fetch = () => arrived;
  const picked = game.loadStamp(bytesOf('3o!', RARE));
  await flip(game, 2);
  arrive();
  // These fall before, during and after the handover.
  for (const x of [4, 6, 8, 10, 12]) await flip(game, x);
  expect((await picked).bounds.width).toBe(3n);
  await game.edit({ kind: 'place', x: 0n, y: 30n, moves: [] });
  expect([await populationOf(game), link.isRetired]).toEqual([7n + 7n + 3n, true]);
  for (let undos = 0; undos < 8; undos++) await game.revisit('undo');
  expect([(await game.status()).generation, await populationOf(game)]).toEqual([2n, 7n]);
  expect(await game.copy()).toContain('#N Mine');
});

test('a step onto an edit that changed the rule keeps its target, and the stamp in hand', async () => {
  const { game } = workers();
  const edit = { id: 'rare', kind: 'rule', generation: 2n, ruleAndGrid: RARE, bytes: 0 };
  const history = gameOf('B3/S23').atGeneration(2n).edited(edit).atGeneration(0n);
  await game.open(gameToJson(history), bytesOf(R_PENTOMINO, 'B3/S23'));
  await game.loadStamp('3o!');
  await game.goTo(5n);
  const { world } = readPattern(textOf('2o$2o!', RARE));
  await game.addBoard('rare', Snapshot.of({ ...world, generation: 2n }).bytes);
  const [{ generation, population }] = await game.edit({ kind: 'place', x: 0n, y: 30n, moves: [] });
  expect([generation, population]).toEqual([5n, 4n + 3n]);
});

test('if the full worker does not come, the small one goes on, and the next try fetches it again', async () => {
  const { game, link } = await opened();
  link.fetch = () => Promise.reject(new Error('No link.'));
  await expect(game.loadStamp(bytesOf('3o!', RARE))).rejects.toThrow(`"${RARE}" is a rare rule. No link.`);
  await flip(game, 0);
  link.fetch = async () => {};
  await game.loadStamp(bytesOf('3o!', RARE));
  expect([await populationOf(game), link.fetches]).toEqual([6n, 2]);
});

test('a mistyped rule gets its own error, with the full worker and without, and other faults fetch nothing', async () => {
  const { game, link } = await opened();
  await expect(game.loadStamp('Dear all, hello')).rejects.toThrow('No pattern was found');
  expect(link.fetches).toBe(0);
  const text = textOf('3o!', 'B9/S23');
  let cause;
  try {
    readPattern(text);
  } catch ({ message }) {
    cause = message;
  }
  expect(cause).toContain('B9');
  link.fetch = () => Promise.reject(new Error('No link.'));
  await expect(game.loadStamp(text)).rejects.toThrow(cause);
  link.fetch = async () => {};
  await expect(game.loadStamp(text)).rejects.toHaveProperty('message', cause);
  expect([await populationOf(game), link.isRetired]).toEqual([5n, false]);
});

test.each([
  ['a rare rule', textOf('3o!', RARE)],
  ['a published name', textOf('3o!', 'Wolfram 30')],
  ['a family of MCell', '#MCell 4.00\n#GAME Vote for Life\n#RULE 46789\n#L 3A'],
])('a paste with %s becomes a stamp', async (_, text) => {
  const { game } = await opened();
  expect((await game.loadStamp(text)).bounds.width).toBe(3n);
});

test('a paste with a rare rule of many states brings it', async () => {
  const { game } = await opened();
  expect(await game.bringsRule(textOf('3A!', RARE))).toBe(true);
});
