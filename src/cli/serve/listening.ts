import { once } from 'node:events';
import { createServer, type Server, type ServerOptions } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, quoted } from '../../InputError';
import { localUrl, networkUrls } from '../../web/addresses';

/** Longer than a proxy keeps an idle connection, so that it never sends a request into one that is closing. */
const KEEP_ALIVE_MS = 95_000;

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is already in use. Choose another with --port or PORT',
  EACCES: 'this user may not use the port. Choose one above 1023 with --port or PORT',
  EADDRNOTAVAIL: 'this machine has no such address. Check --host or HOST',
  ENOTFOUND: 'there is no such host. Check --host or HOST',
};

export async function listen(port: number, host: string, options?: ServerOptions): Promise<Server> {
  const server = createServer({ ...options, keepAliveTimeout: KEEP_ALIVE_MS }).listen(port, host);
  await once(server, 'listening').catch(({ code, message }) => {
    throw new InputError(`Cannot listen on port ${port} of ${quoted(host)}: ${CAUSES[code] ?? message}.`);
  });
  return server;
}

/** What the server prints once it is ready. Programs read the address from the first line. */
export function announcement(listening: AddressInfo, publicUrl?: string): string {
  const local = localUrl(listening);
  return [
    `Life is at ${local}`,
    ...networkUrls(listening)
      .filter((url) => url !== local)
      .map((url) => `On your network: ${url}`),
    ...(publicUrl ? [`Shared links use ${publicUrl}`] : []),
  ].join('\n');
}
