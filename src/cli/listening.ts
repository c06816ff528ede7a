import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { InputError, quoted } from '../InputError';

/** Longer than a proxy keeps an idle connection, so that it never sends a request into one that is closing. */
const KEEP_ALIVE_MS = 95_000;

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is already in use. Choose another with --port or PORT',
  EACCES: 'this user may not use the port. Choose one above 1023 with --port or PORT',
  EADDRNOTAVAIL: 'this machine has no such address. Check --host or HOST',
  ENOTFOUND: 'there is no such host. Check --host or HOST',
};

export async function listen(app: RequestListener, port: number, host: string): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app).listen(port, host);
  await once(server, 'listening').catch(({ code, message }) => {
    throw new InputError(`Cannot listen on port ${port} of ${quoted(host)}: ${CAUSES[code] ?? message}.`);
  });
  return server;
}

export function urlOf({ address, port }: AddressInfo): string {
  if (address === '127.0.0.1' || address === '::1') return `http://localhost:${port}`;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}
