import { join } from 'node:path';
import { Workers } from '../../src/workers/Workers';

test.each([
  ['spin', { seconds: 0.1 }, 'used up its 0.1 seconds'],
  ['hoard', { seconds: 60 }, 'used up its 256 MB'],
])(
  'a task that does nothing but %s loses its thread, and the next gets a new one',
  async (name, time, message) => {
    const workers = new Workers({ ...time, megabytes: 256, queue: 0 }, join(__dirname, 'unruly.cjs'));
    // A large file goes straight to a slow thread.
    const run = (conduct) => workers.run('read', { bytes: new Uint8Array(5 * 2 ** 20), conduct });
    try {
      await expect(run(name)).rejects.toThrow(message);
      expect(await run('behave')).toEqual({ behaved: true });
    } finally {
      await workers.close();
    }
  },
);
