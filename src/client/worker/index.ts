// The worker's entry: it runs each call on the LocalGame, and answers.
import { LocalGame } from './LocalGame';
import type { Call, Frame, Reply } from './messages';

const game = new LocalGame() as unknown as Record<string, (...values: unknown[]) => unknown>;

addEventListener('message', ({ data: { method, values } }: MessageEvent<Call>) => {
  try {
    const result = game[method](...values);
    const frame = method === 'frame' && (result as Frame);
    postMessage({ result } satisfies Reply, { transfer: frame ? [frame.pixels, frame.dots.buffer] : [] });
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply);
  }
});
