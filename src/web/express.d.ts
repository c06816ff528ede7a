import type { FetchOptions } from '../files/fetchFile';
import type { Services } from '../play/services';

declare global {
  namespace Express {
    interface Application {
      services: Services;
      fetchOptions: FetchOptions;
    }

    interface Request {
      /** Names the player in the store. It is a hash, so the store never holds a cookie. */
      player: string;
      cookieState: 'known' | 'new' | 'invalid';
    }
  }
}
