import { CoreBudget } from '../../src/workers/CoreBudget';

/** A task that runs until it is ended. */
function start(budget, canUseMore) {
  const task: Record<string, () => unknown> = {};
  const done = budget.hold(canUseMore, (allowance) => {
    task.threads = () => allowance?.[0];
    return new Promise((resolve, reject) => {
      task.end = () => (resolve(undefined), done);
      task.fail = () => (reject(new Error('lost')), done.catch(() => {}));
    });
  });
  return task;
}

test('a jump has the cores that no other task is using', async () => {
  const budget = new CoreBudget(4);
  const jump = start(budget, true);
  expect(jump.threads()).toBe(4);
  const [tick, census] = [start(budget, false), start(budget, false)];
  expect([jump.threads(), tick.threads()]).toEqual([2, undefined]);
  await tick.end();
  await census.fail();
  expect(jump.threads()).toBe(4);
});

test('jumps share the cores, and each keeps its own thread', async () => {
  const budget = new CoreBudget(3);
  const jumps = [start(budget, true), start(budget, true)];
  expect(jumps.map((jump) => jump.threads())).toEqual([2, 1]);
  jumps.push(start(budget, true), start(budget, true));
  expect(jumps.map((jump) => jump.threads())).toEqual([1, 1, 1, 1]);
  for (const jump of jumps.splice(0, 3)) await jump.end();
  expect(jumps[0].threads()).toBe(3);
});
