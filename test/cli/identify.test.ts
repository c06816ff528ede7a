import { jsonOf, life } from '../support/commandLine';

test('prints a sentence, the move, the apgcode and the figures', () => {
  expect(life(['identify', 'glider']).stdout).toBe(
    'Glider, a spaceship, c/4 diagonal\nMoves 1 cell right and 1 cell down every 4 generations\nxq4_153\n' +
      'Population: 5\nMod: 2\nHeat: 4\nRules: B3/S23 to B3678/S0235678\n',
  );
  expect(life(['identify', '-'], 'OOO').stdout).toBe(
    'Blinker, period 2\nxp2_7\nPopulation: 3\nMod: 1\nHeat: 4\nVolatility: 0.8, strictly 0.8\n' +
      'Rules: B3/S2 to B345678/S02345678\n',
  );
});

test('--json has only the fields that apply', () => {
  expect(jsonOf(['identify', 'gosper-glider-gun'])).toEqual({
    kind: 'gun',
    period: 30,
    name: 'Gosper glider gun',
  });
  expect(jsonOf(['identify', 'diehard'])).toEqual({ kind: 'dies', settlesAt: '130', name: 'Diehard' });
  expect(jsonOf(['identify', 'block', '--rule', 'HighLife'])).toEqual({
    kind: 'still-life',
    period: 1,
    apgcode: 'xs4_33',
    mod: 1,
    heat: 0,
    minPopulation: 4,
    maxPopulation: 4,
    minRule: 'B/S3',
    maxRule: 'B345678/S012345678',
  });
});

test('reads what life run writes', () => {
  const later = life(['run', 'xq7_3nw17862z6952', '-g', '3']).stdout;
  expect(jsonOf(['identify', '-'], later)).toMatchObject({
    name: 'Loafer',
    speed: 'c/7 orthogonal',
    apgcode: 'xq7_3nw17862z6952',
  });
});
