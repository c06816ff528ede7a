import fc from 'fast-check';
import { editLetter } from '../../src/client/sync/requests';
import { LocalGame } from '../../src/client/worker/LocalGame';
import { Snapshot } from '../../src/game/Snapshot';
import { box } from '../../src/life/pattern/Box';
import { worldOf } from '../../src/life/pattern/World';
import { Topology } from '../../src/life/Topology';
import { useApp } from '../support/app';
import { drawn, GLIDER } from '../support/pictures';

const app = useApp();
const window = { x: -80n, y: -80n, columns: 160, rows: 160, scale: 0 };
const REQUEST = { window, step: 0n, palette: new Uint32Array(6), shouldCount: true };

function settled(game) {
  let frame;
  do frame = game.frame(REQUEST);
  while (frame.isPartial);
  const cells = [];
  frame.dots.forEach((dot, at) => dot && cells.push([(at % 160) - 80, Math.floor(at / 160) - 80]));
  return { ...frame, cells };
}

const place = fc.bigInt(-8n, 8n);
const area = fc.record({ x: place, y: place, width: fc.bigInt(1n, 9n), height: fc.bigInt(1n, 9n) });
const moves = fc.array(fc.constantFrom('1', '2', 'h', 'v'), { maxLength: 2 });
const kind = (...names) => fc.constantFrom(...names);
const deed = fc.oneof(
  fc.bigInt(-12n, 12n),
  fc.bigInt(1n, 5n),
  kind('undo', 'redo'),
  fc.record({ kind: kind('flip'), x: place, y: place }),
  fc.record({ kind: kind('place', 'move'), area, x: place, y: place, moves }),
  fc.record({
    kind: kind('clear', 'fill', 'random'),
    area,
    anew: kind(false, false, true),
    density: kind(40),
    seed: kind('a'),
  }),
);

test('steps, edits, undos and redos leave the worker where they leave the server', async () => {
  const agrees = fc.asyncProperty(fc.array(deed, { minLength: 25, maxLength: 25 }), async (deeds) => {
    const player = app.player();
    const game = new LocalGame();
    const opening = await player.get('/?detail');
    game.open((await player.browser.get('/game.snapshot')).body, opening);
    const text = 'bo$2bo$3o!';
    game.hold(text);

    for (const deed of deeds) {
      let answer;
      if (typeof deed === 'bigint') game.goBy(deed);
      else {
        const isTurn = typeof deed === 'string';
        const change = isTurn ? game.turn(deed) : game.edit(deed);
        if (!change) continue;
        const { path, fields } = isTurn ? { path: `/${deed}` } : editLetter(Topology.PLANE, deed, { text });
        answer = await player.post(`${path}?detail`, { ...fields, at: `${change.at}` });
      }
      const { status, cells } = settled(game);
      if (!answer) continue;
      const { generation, edits, undo, redo } = status;
      expect(answer).toMatchObject({ generation: `${generation}`, edits: edits.map(String), undo, redo });
      expect(cells).toEqual(await player.cells());
    }
  });
  await fc.assert(agrees, { seed: 5, numRuns: 12, endOnFailure: true });
});

test('a generation before the board that it was given waits for the edit that leads there', () => {
  const bytesOf = (pattern, generation) => Snapshot.of(worldOf({ pattern, generation })).bytes;
  const game = new LocalGame();
  game.open(bytesOf(drawn(GLIDER, 2, 2), 8n), { edits: ['0'], undo: null, redo: null });
  game.goTo(4n);
  expect(settled(game)).toMatchObject({ missing: 0n, status: { generation: 8n } });
  game.learn(bytesOf(drawn(GLIDER), 0n));
  expect(settled(game).cells).toEqual(drawn(GLIDER, 1, 1).cells());
  expect(game.copy(box(1, 1, 3, 2))).toBe('x = 2, y = 2, rule = B3/S23\no$bo!\n');
});
