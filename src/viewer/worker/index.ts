// The worker's entry.
import { expose, transfer } from 'comlink';
import { LocalGame } from './LocalGame';
import type { Frame, FrameRequest } from './messages';

class WorkerGame extends LocalGame {
  /** A frame's pixels are handed over, since copying them would cost a large canvas its frame rate. */
  override frame(request: FrameRequest): Frame {
    const frame = super.frame(request);
    return transfer(frame, [frame.pixels, frame.dots.buffer]);
  }
}

expose(new WorkerGame());
