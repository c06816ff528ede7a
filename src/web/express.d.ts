import type { FetchOptions } from '../files/fetchFile';
import type { Services } from '../play/services';
import type { Addresses } from './addresses';

declare global {
  namespace Express {
    interface Application {
      services: Services;
      fetchOptions: FetchOptions;
      addresses: Addresses;
    }

    interface Request {
      /** Names the player in the store. It is a hash, so the store never holds a cookie. */
      player: string;
      cookieState: 'known' | 'new' | 'invalid';
    }
  }
}
