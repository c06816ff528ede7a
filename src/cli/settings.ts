// What the operator sets. Everything is checked before anything is opened.
import express from 'express';
import { levels } from 'pino';
import { parseExceptions } from '../files/addresses';
import { InputError, quoted } from '../InputError';
import type { WebOptions } from '../web/app';
import { USUAL_JOB_LIMITS, type JobLimits } from '../workers/Workers';
import type { ServeFlags } from './ServeFlags';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataFolder?: string;
  readonly databaseUrl?: string;
  readonly logLevel: string;
  readonly budget: JobLimits;
  readonly expireDays?: number;
  readonly web: WebOptions;
}

type Parser<T> = (text: string, name: string) => T;

function refuse(name: string, wanted: string, text: string): never {
  throw new InputError(`${name} must be ${wanted}, not ${quoted(text)}.`);
}

const whole =
  (least: number, most: number): Parser<number> =>
  (text, name) =>
    /^\d+$/.test(text) && +text >= least && +text <= most
      ? +text
      : refuse(name, `a whole number from ${least} to ${most}`, text);

const port = whole(0, 65535);

const LOG_LEVELS = [...Object.keys(levels.values), 'silent'];

const logLevel: Parser<string> = (text, name) =>
  LOG_LEVELS.includes(text) ? text : refuse(name, `one of ${LOG_LEVELS.join(', ')}`, text);

/** The message leaves the value out, because it may hold a password. */
const databaseUrl: Parser<string> = (text, name) => {
  if (/^postgres(ql)?:\/\//.test(text)) return text;
  throw new InputError(`${name} must start with postgres:// or postgresql://.`);
};

/** "true" is not taken: believing every hop would let a client choose its own address. */
const proxies: Parser<number | string> = (text, name) => {
  if (/^\d+$/.test(text)) return whole(0, 10)(text, name);
  try {
    express().set('trust proxy', text);
    return text;
  } catch {
    return refuse(name, 'the number of proxies, or a list of their addresses and ranges', text);
  }
};

const exceptions: Parser<WebOptions['imports']> = (text, name) => {
  try {
    return { exceptions: parseExceptions(text) };
  } catch (error) {
    throw new InputError(`In ${name}, ${(error as Error).message}`);
  }
};

export function readSettings(flags: ServeFlags, env: NodeJS.ProcessEnv): Settings {
  function read<T>(name: string, parse: Parser<T>): T | undefined {
    const text = env[name]?.trim();
    return text ? parse(text, name) : undefined;
  }
  return {
    port: flags.port === undefined ? (read('PORT', port) ?? 3000) : port(flags.port, '--port'),
    host: flags.host || env.HOST || '127.0.0.1',
    dataFolder: env.LIFE_DATA_DIR || undefined,
    databaseUrl: read('DATABASE_URL', databaseUrl),
    logLevel: read('LIFE_LOG_LEVEL', logLevel) ?? 'info',
    budget: {
      seconds: read('LIFE_JOB_SECONDS', whole(1, 86_400)) ?? USUAL_JOB_LIMITS.seconds,
      megabytes: read('LIFE_JOB_MEGABYTES', whole(64, 4000)) ?? USUAL_JOB_LIMITS.megabytes,
      queue: read('LIFE_JOB_QUEUE', whole(0, 10_000)) ?? USUAL_JOB_LIMITS.queue,
    },
    expireDays: read('LIFE_EXPIRE_DAYS', whole(1, 36_500)),
    web: {
      rateLimit: read('LIFE_RATE_LIMIT', whole(0, 1e9)),
      trustProxy: read('LIFE_TRUST_PROXY', proxies),
      imports: read('LIFE_IMPORT_ALLOW', exceptions),
    },
  };
}
