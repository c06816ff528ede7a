// Express gives each request and response a new prototype. After that V8 makes a new hidden class for every property
// that is added to them, and none of its caches hold. A server that makes them from these classes is spared that.
import { IncomingMessage, ServerResponse } from 'node:http';
import type { Express } from 'express';

export interface HttpClasses {
  /** For `createServer`. */
  readonly options: { IncomingMessage: typeof IncomingMessage; ServerResponse: typeof ServerResponse };
  /** Makes them the app's own. */
  adopt(app: Express): Express;
}

export function httpClasses(): HttpClasses {
  class Request extends IncomingMessage {}
  class Response<Req extends IncomingMessage> extends ServerResponse<Req> {}
  return {
    options: { IncomingMessage: Request, ServerResponse: Response },
    adopt: (app) =>
      Object.assign(app, {
        request: Object.setPrototypeOf(Request.prototype, app.request),
        response: Object.setPrototypeOf(Response.prototype, app.response),
      }),
  };
}
