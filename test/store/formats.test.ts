import { SCHEMA_VERSION } from '../../src/store/migrations';
import { withFixtures } from '../support/fixtures';
import { useServers, visitor } from '../support/server';
import { CYCLE } from '../support/states';

const servers = useServers();
const player = visitor('the-cookie-of-the-player-in-every-fixture-0');
const VERSIONS = Array.from({ length: SCHEMA_VERSION }, (_, at) => at + 1);
const NEWER = `UPDATE schema_version SET version = ${SCHEMA_VERSION + 1}`;

const R_PENTOMINO = '.OO\nOO.\n.O.';

const pupil = visitor('the-cookie-of-the-pupil-in-every-fixture-00');
/** A class's secret follows from its form and its maker. */
const TEACHER_PATH = '/classes/1Fdj7leyizG_iPLuPq5pabkVEq5k7G8qcu3CB6mIcy0';

async function teach(server, title) {
  const form = { title, token: 'the-token-in-every-fixture' };
  const { code, teacherUrl } = await player.post(server, '/classes', form);
  const path = new URL(teacherUrl).pathname;
  await player.post(server, `${path}/assignments`, { challenge: 'five-cells' });
  const own = { title: 'Blink', prompt: 'Period 2', start: 'empty', goal: 'oscillator', period: 2 };
  const { slug } = await player.post(server, `${path}/assignments`, own);
  await pupil.post(server, '/join', { code, nickname: 'Zoë' });
  for (const challenge of ['five-cells', slug]) {
    await pupil.post(server, `/challenges/${challenge}/start`);
    await pupil.post(server, '/strokes', { text: R_PENTOMINO });
    await pupil.post(server, `/challenges/${challenge}/check`);
  }
  return path;
}

async function expectClass(server, path) {
  const { lesson, pupils } = await visitor().get(server, path);
  const [{ id, nickname, results }] = pupils;
  expect(lesson).toBeUndefined();
  expect(nickname).toBe('Zoë');
  expect(results).toMatchObject([
    { slug: 'five-cells', passed: true, attempts: 1, best: 1103 },
    { title: 'Blink', passed: false, attempts: 1 },
  ]);
  expect(await visitor().get(server, `${path}/pupils/${id}/five-cells.rle`)).toContain('b2o$2o$bo!');
  expect((await pupil.page(server)).text).toMatch(/Period 2[^]*every 2 generations/);
}

const painter = visitor('the-cookie-of-the-painter-in-every-fixture0');

async function paint(server) {
  await painter.post(server, '/load', { text: 'x = 3, y = 1, rule = LifeHistory\nAEC!' });
  await painter.post(server, '/tick');
  await painter.post(server, '/load', { text: `x = 3, y = 1, rule = Cycle\nA.B!\n${CYCLE}` });
  await painter.post(server, '/saves', { name: 'Cycle' });
  await painter.post(server, '/tick');
}

async function expectStates(server) {
  const statesAfter = async (path) => (await painter.post(server, path)).states;
  expect(await painter.get(server)).toMatchObject({ rule: 'Cycle', states: { 2: '1', 3: '1' } });
  expect(await statesAfter('/tick')).toEqual({ 1: '1', 3: '1' });
  expect(await statesAfter('/undo')).toEqual({ 1: '2', 2: '1', 4: '1', 5: '1' });
  const [{ id }] = await painter.get(server, '/saves');
  expect(await statesAfter(`/saves/${id}/load`)).toEqual({ 1: '1', 2: '1' });
  expect((await painter.page(server, '/game.rle')).text).toContain(CYCLE);
}

const builder = visitor('the-cookie-of-the-builder-in-every-fixture0');
const phone = visitor('the-cookie-of-the-builders-phone-in-fixture');

async function build(server) {
  await builder.post(server, '/run', { pace: 2 });
  await builder.post(server, '/pause');
  await builder.post(server, '/boards', { title: 'Part', pattern: 'block' });
  const scrap = await builder.post(server, '/boards', { title: 'Scrap', pattern: 'glider' });
  const save = await builder.post(server, '/saves', { name: 'Dropped' });
  await builder.post(server, `/saves/${save.id}/delete`);
  await builder.post(server, `/boards/${scrap.board}/delete`);
  await phone.post(server, '/join', { code: (await builder.post(server, '/transfers')).code });
}

/** The phone has the builder's boards. Only the page lists what can be restored. */
async function expectBoards(server) {
  expect(await phone.get(server, '/?detail')).toMatchObject({ title: 'Part', pace: 2 });
  const { text } = await phone.page(server, '/boards');
  for (const [path] of text.matchAll(/\/(boards|saves)\/[\w-]+\/restore/g)) await phone.post(server, path);
  expect((await builder.get(server, '/boards')).boards).toMatchObject([
    { title: 'Gosper glider gun', population: '36', current: false },
    { title: 'Part', population: '4' },
    { title: 'Scrap', population: '5' },
  ]);
  expect(await builder.get(server, '/saves')).toMatchObject([{ name: 'Dropped' }]);
}

const labeller = visitor('the-cookie-of-the-labeller-in-every-fixture');
const LABELS = [
  { row: '-2', column: '1', text: 'Read from a file' },
  { row: '4', column: '0', text: 'Zoë’s' },
];

async function label(server) {
  await labeller.post(server, '/load', {
    text: '#C [[ LABEL 1 -2 8 "Read from a file" ]]\nx = 3, y = 1\n3o!',
  });
  await labeller.post(server, '/labels', LABELS[1]);
  await labeller.post(server, '/advance', { area: '0,0,3,1', count: 1 });
  await labeller.post(server, '/saves', { name: 'Labelled' });
}

async function expectLabels(server) {
  const labelsAfter = async (path) => (await labeller.post(server, path), labeller.get(server, '/labels'));
  expect(await labeller.get(server)).toMatchObject({ generation: '0', bounds: { width: '1', height: '3' } });
  expect(await labelsAfter('/undo')).toEqual({ labels: LABELS });
  expect(await labelsAfter('/undo')).toEqual({ labels: [LABELS[0]] });
  const [{ id }] = await labeller.get(server, '/saves');
  expect(await labelsAfter(`/saves/${id}/load`)).toEqual({ labels: LABELS });
}

const finder = visitor('the-cookie-of-the-finder-in-every-fixture00');

async function find(server) {
  await finder.post(server, '/load', { text: 'OO\nO.' });
  await finder.post(server, '/completion');
  await finder.post(server, '/parent');
  await finder.post(server, '/find', { kind: 'still-life', size: '3x3', population: 5 });
}

async function expectFinds(server) {
  expect(await finder.get(server, '/find')).toMatchObject({ status: 'found', apgcodes: ['xs5_253'] });
  expect((await finder.page(server, '/game.rle')).text).toContain('[[ STOP 1 ');
  const block = { population: '4', bounds: { width: '2', height: '2' } };
  expect(await finder.post(server, '/tick')).toMatchObject(block);
  expect(await finder.post(server, '/undo')).toMatchObject(block);
  expect(await finder.post(server, '/undo')).toMatchObject({ population: '3' });
}

const scientist = visitor('the-cookie-of-the-scientist-in-each-fixture');
const EXPERIMENT = {
  title: 'Full',
  rule1: 'B3/S23',
  rule2: 'B/S8',
  size: 8,
  generations: 2,
  densities: '100',
};

/** Sending the same form again leads to the same class. */
async function laboratory(server) {
  const form = { title: 'Laboratory', token: 'the-token-in-every-fixture' };
  const { code, teacherUrl } = await scientist.post(server, '/classes', form);
  return { code, path: new URL(teacherUrl).pathname };
}

async function research(server) {
  const { code, path } = await laboratory(server);
  const { id } = await scientist.post(server, '/tours');
  await scientist.post(server, `/saves/${id}/tour/steps`, { generation: 30, caption: 'A glider!' });
  const { url } = await scientist.post(server, `/saves/${id}/tour/share`, { title: 'My gun' });
  const own = await scientist.post(server, `${path}/assignments`, { share: url });
  const experiment = await scientist.post(server, `${path}/experiments`, EXPERIMENT);
  await scientist.post(server, `${path}/assignments`, { lesson: 1 });
  await scientist.post(server, `${path}/assignments`, { lesson: 2 });
  await scientist.post(server, `${path}/settings`, { lesson: 2 });
  const member = visitor('the-cookie-of-the-member-in-every-fixture00');
  await member.post(server, '/join', { code, nickname: 'Max' });
  for (const slug of [own.slug, experiment.slug, 'tour-soups'])
    await member.post(server, `/class/assignments/${slug}/hand-in`);
}

/** On a full torus every cell has eight neighbours. */
async function expectResearch(server) {
  const { path } = await laboratory(server);
  const { lesson, assignments, pupils } = await scientist.get(server, path);
  expect(lesson).toBe(2);
  expect(assignments.filter((_, at) => pupils[0].results[at].passed)).toMatchObject([
    { kind: 'tour', title: 'My gun' },
    { kind: 'experiment', title: 'Full' },
    { slug: 'tour-soups', lesson: 2 },
  ]);
  expect((await scientist.get(server, `${path}/experiments/${assignments[1].slug}`)).pupils).toMatchObject([
    {
      nickname: 'Max',
      density: 100,
      populations: [
        [64, 0, 0],
        [64, 64, 64],
      ],
    },
  ]);
  const [{ id }] = await scientist.get(server, '/saves');
  expect((await scientist.get(server, `/saves/${id}/tour`)).steps.at(-1).caption).toBe('A glider!');
}

async function play(server) {
  await player.post(server, '/challenges/five-cells/start');
  await player.post(server, '/strokes', { text: R_PENTOMINO });
  await player.post(server, '/challenges/five-cells/hints');
  await player.post(server, '/challenges/five-cells/check');
  await player.post(server, '/load', { text: '#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!' });
  for (let ticks = 0; ticks < 2; ticks++) await player.post(server, '/tick', { count: 4 });
  await player.post(server, '/saves', { name: 'Glider’s save', author: 'A player' });
  await player.post(server, '/placements', { placement: 'block/-10,-10' });
  await player.post(server, '/tick', { count: 4 });
  await player.post(server, '/shares', { title: 'Glider and block' });
  await player.post(server, '/cells', { row: 50, column: 50 });
  await player.post(server, '/undo');
  expect(await teach(server, 'In the fixture')).toBe(TEACHER_PATH);
  await paint(server);
  await build(server);
  await label(server);
  await find(server);
  await research(server);
}

/** A glider moves one cell down and to the right in four generations, and a block stays. */
const glider = (generation) => ({
  generation: `${generation}`,
  population: '5',
  bounds: { x: `${generation / 4}`, y: `${generation / 4}`, width: '3', height: '3' },
});

const passedAt = async (server) =>
  (await player.get(server, '/challenges'))
    .filter(({ passed }) => passed)
    .map(({ slug, best }) => [slug, best]);

/** Format 1 has no challenges. The R-pentomino lasts for 1,103 generations. */
const passedIn = (version) => (version > 1 ? [['five-cells', 1103]] : []);

/** The challenge that was played first has a board of its own. */
async function expectChallenge(server) {
  await player.post(server, '/challenges/five-cells/start', { resume: 1 });
  expect((await player.page(server)).text).toMatch(/You did it![^]*Hint 1\./);
  expect(await player.post(server, '/undo')).toMatchObject({ population: '0' });
  const answer = await player.post(server, '/challenges/five-cells/start', { best: 1 });
  expect(answer).toMatchObject({ population: '5' });
  await player.post(server, '/challenges/leave');
}

async function expectWhole(version, env, shareId) {
  const server = await servers.start({ env });
  const both = {
    generation: '12',
    population: '9',
    bounds: { x: '-10', y: '-10', width: '16', height: '16' },
  };
  expect(await player.get(server)).toMatchObject(both);
  expect((await player.page(server)).text).toContain('<h1 id="title">Glider’s save<span> (edited)<');
  expect((await player.page(server, '/game.rle')).text).toContain('#N Glider’s save\n#O A player');
  expect(await player.post(server, '/redo')).toMatchObject({ generation: '12', population: '10' });
  expect(await player.post(server, '/undo')).toMatchObject(both);
  expect(await player.post(server, '/undo')).toMatchObject(glider(8));
  expect(await player.post(server, '/back', { count: 4 })).toMatchObject(glider(4));
  expect(await player.post(server, '/reset')).toMatchObject(glider(0));
  await player.post(server, '/undo');
  if (version > 1) await expectChallenge(server);
  expect(await player.get(server)).toMatchObject({ population: '36' });
  expect((await player.page(server, '/game.rle')).text).toContain('#N Gosper glider gun\n#O Bill Gosper');

  const saves = await player.get(server, '/saves');
  expect(saves).toMatchObject([{ name: 'Glider’s save' }]);
  expect(await player.post(server, `/saves/${saves[0].id}/load`)).toMatchObject(glider(8));
  expect((await visitor().page(server, `/shares/${shareId}`)).text).toContain('Glider and block');
  expect(await visitor().post(server, `/shares/${shareId}/copy`)).toMatchObject(both);

  if (version > 2) await expectClass(server, TEACHER_PATH);
  await expectClass(server, await teach(server, 'After the migration'));
  if (version < 4) await paint(server);
  await expectStates(server);
  if (version < 6) await build(server);
  await expectBoards(server);
  if (version < 7) await label(server);
  await expectLabels(server);
  if (version < 8) await find(server);
  await expectFinds(server);
  // The tables are the same whichever format they came from, so one older format stands for all.
  if (version === 8) await research(server);
  if (version >= 8) await expectResearch(server);

  expect(await passedAt(server)).toEqual(passedIn(version));
  await player.post(server, '/challenges/still-life/start');
  await player.post(server, '/placements', { placement: 'block/0,0' });
  await player.post(server, '/challenges/still-life/check');
  await server.kill();
  expect(await passedAt(await servers.start({ env }))).toEqual([
    ['still-life', undefined],
    ...passedIn(version),
  ]);
}

const shareIn = (version) =>
  version < 6
    ? "SELECT id FROM keepsakes WHERE shelf = 'shares'"
    : "SELECT id FROM saved_boards WHERE kind = 'shares' AND name = 'Glider and block'";

withFixtures(servers, { name: 'format', play }, ({ restore, sql, dump }) => {
  test.each(VERSIONS)('format %i opens whole', async (version) => {
    const env = await restore(version);
    await expectWhole(version, env, (await sql(env, shareIn(version)))[0].id);
  });

  test.each(VERSIONS.slice(2))(
    'a pupil of format %i goes on elsewhere with a personal code',
    async (version) => {
      const env = await restore(version);
      const [server, elsewhere] = [await servers.start({ env }), visitor()];
      // An older pupil is given one when it is first needed.
      if (version < 6) await pupil.post(server, '/transfers');
      const [{ code }] = await sql(env, "SELECT personal_code AS code FROM pupils WHERE nickname = 'Zoë'");
      expect(await elsewhere.post(server, '/join', { code })).toMatchObject({ nickname: 'Zoë' });
      expect(await elsewhere.get(server, '/?detail')).toMatchObject({ title: 'Blink', population: '5' });
      expect(await pupil.get(server)).toMatchObject({ population: '36' });
    },
  );

  test('a class of format 8 that has all of the ready lesson has lesson 1 in format 9', async () => {
    const env = await restore(8);
    const rest = 'lonely just-right born crowded three-in-a-row still-life oscillator vanish-at-3'.split(' ');
    const adding = (slug, at) =>
      `INSERT INTO assignments SELECT id, '${slug}', ${at + 3}, NULL, NULL FROM classes;`;
    await sql(env, rest.map(adding).join(''));
    const { lesson, assignments } = await visitor().get(await servers.start({ env }), TEACHER_PATH);
    expect(lesson).toBe(1);
    expect(assignments.map(({ lesson }) => lesson)).toEqual([1, undefined, ...rest.map(() => 1)]);
  });

  test('a newer format is refused untouched', async () => {
    const env = await restore(SCHEMA_VERSION);
    await sql(env, NEWER);
    const before = dump(env);
    expect(await servers.refusal({ env })).toContain('from a newer release');
    expect(dump(env).equals(before)).toBe(true);
  });
});
