// The entry of the game page's worker.
import { expose } from 'comlink';
import { LocalGame } from '../viewer/worker/LocalGame';
import type { Frame, FrameRequest } from '../viewer/worker/messages';
import { Ages } from './Ages';

/** The viewer has no themes, so only the game's worker carries this. */
class GameWithAges extends LocalGame {
  private ages?: Ages;

  override frame(request: FrameRequest): Frame {
    const frame = super.frame(request);
    this.ages = request.showAge ? (this.ages ?? new Ages()) : undefined;
    this.ages?.recolour(frame);
    return frame;
  }
}

expose(new GameWithAges());
