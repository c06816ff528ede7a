import { Gate } from '../../src/engine/threads/Gate';

afterEach(() => jest.restoreAllMocks());

/** Every wait times out, and the helper leaves after so many. */
function closeWithHelperInside(timeouts) {
  const gate = new Gate();
  gate.open(2, []);
  // The first word counts the helpers inside.
  gate.words[0]++;
  jest.spyOn(Atomics, 'wait').mockImplementation(() => {
    if (--timeouts === 0) gate.words[0]--;
    return 'timed-out';
  });
  gate.close();
}

test('a wait that runs out while the process is suspended does not fail the round', () => {
  expect(() => closeWithHelperInside(1)).not.toThrow();
});

test('a helper that never leaves fails the round', () => {
  expect(() => closeWithHelperInside(Infinity)).toThrow('A helper thread stopped answering.');
});
