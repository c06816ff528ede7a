import { join } from 'node:path';
import { Workers } from '../../src/workers/Workers';

test.each([
  ['spin', { seconds: 0.1 }, 'used up its 0.1 seconds'],
  ['hoard', { seconds: 60 }, 'used up its 256 MB'],
])(
  'a task that does nothing but %s loses its thread, and the next gets a new one',
  async (name, time, message) => {
    const workers = new Workers({ ...time, megabytes: 256, queue: 0 }, join(__dirname, 'unruly.cjs'));
    try {
      await expect(workers.patiently(name, {})).rejects.toThrow(message);
      expect(await workers.patiently('behave', {})).toEqual({ behaved: true });
    } finally {
      await workers.close();
    }
  },
);
