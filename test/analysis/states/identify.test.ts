import { explainStateCell } from '../../../src/analysis/states/why';
import { Library } from '../../../src/library/Library';
import { Names } from '../../../src/library/Names';
import { reportCensus, reportIdentity } from '../../../src/library/reports';
import { worldDrawn } from '../../support/states';

const names = new Names(new Library());
const BOSCO = 'R5,C2,S33-57,B34-45';

test.each([
  ['/2/3', '21 21', { kind: 'spaceship', period: 1, dx: 1, dy: 0, speed: 'c orthogonal' }],
  ['/2/3', '..1. 122. .221 .1..', { kind: 'oscillator', period: 3 }],
  ['/2/3:T20,20', '21 21', { kind: 'spaceship', period: 1, dx: 1 }],
  ['/2/3:T4,20', '21 21', { period: 4, notice: expect.stringContaining('lap') }],
  ['/2/3:P20,20', '21 21', { kind: 'dies' }],
  ['B3/S23|B36/S23', '11 11', { kind: 'still-life', period: 1 }],
  ['R1,C2,S2-3,B3|R1,C2,S2-3,B3,6', '11 11', { kind: 'still-life', period: 1 }],
  ['B3/S23|B36/S23', '11 1.', { kind: 'settles', period: 1, settlesAt: '1' }],
  ['B3/S23|B36/S23', '111', { kind: 'oscillator', period: 2 }],
  ['B3/S23|B/S012345678', '111', { kind: 'oscillator', period: 4 }],
  ['/2/3', '1', { kind: 'dies', settlesAt: '2' }],
  ['/2/3', '11 11', { kind: 'unknown' }],
  ['/2/3', '12.21 12.21', { kind: 'settles', settlesAt: '0' }],
  ['WireWorld', '.21. 3..3 .33.', { kind: 'oscillator', period: 6 }],
  ['WireWorld', '2133', { kind: 'settles', period: 1, settlesAt: '4' }],
  [BOSCO, new Array(6).fill('111111').join(' '), { kind: 'still-life', period: 1 }],
  ['LifeHistory', '23. 4.1 151', { kind: 'spaceship', name: 'Glider' }],
])('Identify under %s: %s', (rule, picture, identity) => {
  expect(reportIdentity(worldDrawn(rule, picture), names)).toMatchObject(identity);
});

test('the census goes by History’s live cells, and names a rule that has none', () => {
  expect(reportCensus(worldDrawn('LifeHistory', '2135422'), names).objects).toMatchObject([
    { name: 'Blinker', count: 1 },
  ]);
  expect(() => reportCensus(worldDrawn('WireWorld', '1'), names)).toThrow(
    'WireWorld is not a rule like Life',
  );
});

test.each([
  ['/2/3', '1.1 2.. ...', 1, /2 live neighbours.*born/],
  ['/2/3', '... .1. ...', 2, /goes to state 2, dying/],
  ['345/2/4', '1.1 .2. ...', 3, /dying.*goes on to state 3/],
  ['345/2/4', '1.1 .3. ...', 0, /dying.*becomes empty/],
  ['WireWorld', '1.1 23. ...', 1, /wire, with 2 electron heads.*becomes a head/],
  ['WireWorld', '111 .3. ...', 3, /3 electron heads.*stays wire/],
  ['WireWorld', '... .1. ...', 2, /head always becomes a tail/],
  ['LifeHistory', '116 .1. ...', 2, /beside a wall/],
  [BOSCO, '111 111 111', 0, /8 live neighbours within a range of 5.*33 to 57, so it dies/],
])('why, under %s, for the middle of %s', (rule, picture, nextState, sentence) => {
  expect(explainStateCell(worldDrawn(rule, picture), { x: 1n, y: 1n })).toMatchObject({
    nextState,
    sentence: expect.stringMatching(sentence),
  });
});
