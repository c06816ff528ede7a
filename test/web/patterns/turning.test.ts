import { playerAt, useApp } from '../../support/app';

const app = useApp();

test.each([
  ['B2/S34H', { 1: true, h: true, 2: false, '1/h': false }],
  ['B45/S34L', { 1: true, h: false, 2: false, '1/h': true }],
  ['B3/S23', { 1: false }],
])('under %s, a placement says when its turn changes the pattern', async (rule, warnings) => {
  const player = playerAt(app.url);
  await player.post('/settings', { rule, empty: true });
  for (const [moves, warns] of Object.entries(warnings)) {
    const answer = await player.post('/placements', { placement: `glider/0,0/${moves}` });
    expect([moves, JSON.stringify(answer).includes('will not act as before')]).toEqual([moves, warns]);
  }
});
