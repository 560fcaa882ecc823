import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, resolve } from 'node:path';
import { Type, type Static, type TInteger } from '@sinclair/typebox';
import { Ajv } from 'ajv';
import { isLoopback, urlProblem } from './model/addresses.js';
import { describeError, StartupError } from './model/errors.js';
import { readJson } from './model/json-text.js';
import { AJV_OPTIONS, Duration, explainSchemaError, Name, Pause, Retries } from './model/schema.js';

const closed = { additionalProperties: false };
const count = (fallback: number, maximum = 1e9): TInteger =>
  Type.Integer({ minimum: 1, maximum, default: fallback });

const SettingsSchema = Type.Object(
  {
    port: Type.Integer({ minimum: 0, maximum: 65535, default: 4700 }),
    host: Type.String({ minLength: 1, default: '127.0.0.1' }),
    data: Type.String({ minLength: 1, default: '.factotum' }),
    functions: Type.Optional(Type.String({ minLength: 1 })),
    name: Name,
    redis: Type.Optional(Type.String()),
    prefix: Type.String({ pattern: '^[\\w.-]+$', default: 'factotum' }),
    allowUnsyncedRedis: Type.Boolean({ default: false }),
    leaseMs: Type.Integer({ minimum: 500, maximum: 600_000, default: 5000 }),
    tokens: Type.Array(
      Type.Object(
        {
          name: Name,
          token: Type.String({ minLength: 16, pattern: '^[!-~]+$' }),
          level: Type.Integer({ minimum: 0 }),
        },
        closed,
      ),
      { default: [] },
    ),
    allowedHosts: Type.Array(Name, { default: [] }),
    operatorLevels: count(3, 100),
    maxWaitMs: { ...Duration, default: 10_000 },
    functionTimeoutMs: { ...Duration, default: 300_000 },
    callbackTimeoutMs: { ...Duration, default: 3_600_000 },
    callsPerService: count(64),
    maxQueuedSteps: count(100_000),
    maxActiveRuns: count(200_000),
    retentionMs: Type.Integer({ minimum: 1, default: 7 * 24 * 3600 * 1000 }),
    shutdownMs: { ...Pause, default: 5000 },
    threads: Type.Object(
      {
        min: Type.Optional(Type.Integer({ minimum: 0, maximum: 1024 })),
        max: Type.Optional(Type.Integer({ minimum: 1, maximum: 1024 })),
        idleMs: { ...Duration, default: 30_000 },
        waitMs: Type.Number({ minimum: 0, default: 50 }),
        cpuMs: Type.Number({ exclusiveMinimum: 0, default: 50 }),
        stepsPerSecond: Type.Number({ minimum: 0, default: 10 }),
        memoryMb: Type.Integer({ minimum: 16, default: 1024 }),
      },
      { ...closed, default: {} },
    ),
    onFailure: Type.Object(
      {
        retries: { ...Retries, default: 0 },
        retryDelay: { ...Pause, default: 1000 },
        abort: Type.Boolean({ default: true }),
        alarm: Type.Boolean({ default: true }),
      },
      { ...closed, default: {} },
    ),
    alarmWebhook: Type.Optional(Type.String()),
  },
  closed,
);

export type Settings = Static<typeof SettingsSchema>;
export type GivenSettings = {
  [Key in keyof Settings]?: Key extends 'threads' | 'onFailure' ? Partial<Settings[Key]> : Settings[Key];
};

const ajv = new Ajv(AJV_OPTIONS);

/** Checks settings and fills in the defaults. */
export function resolveSettings(given: GivenSettings): Settings {
  const name = `${hostname()}-${randomBytes(3).toString('hex')}`;
  const settings: unknown = structuredClone({ name, ...given });
  if (!ajv.validate<Settings>(SettingsSchema, settings)) {
    throw new StartupError(`Wrong settings: ${explainSchemaError(ajv.errors![0], 'the file').message}`);
  }
  const problem = findConflict(settings);
  if (problem) throw new StartupError(problem);
  return settings;
}

function findConflict(settings: Settings): string | undefined {
  const { host, redis, tokens, operatorLevels, threads, alarmWebhook } = settings;
  if (redis !== undefined && !(/^rediss?:\/\//.test(redis) && URL.canParse(redis))) {
    return 'The address of Redis must be a redis:// or rediss:// URL, such as redis://127.0.0.1:6379.';
  }
  if (redis !== undefined && !/^\/?\d*$/.test(new URL(redis).pathname)) {
    return 'The path of a Redis URL must be the number of a database, such as redis://127.0.0.1:6379/2.';
  }
  if (!isLoopback(host) && tokens.length === 0) {
    return `Listening on ${host} lets other machines in, so it needs tokens. List them under "tokens" in a --config file.`;
  }
  const tooHigh = tokens.find(({ level }) => level >= operatorLevels);
  if (tooHigh) {
    return `The token of ${tooHigh.name} has level ${tooHigh.level}, but the levels are 0 to ${operatorLevels - 1}. Raise "operatorLevels".`;
  }
  if (new Set(tokens.map(({ token }) => token)).size < tokens.length) return 'Two operators have one token.';
  if ((threads.min ?? 0) > (threads.max ?? Infinity)) {
    return `The minimum of ${threads.min} threads is above the maximum of ${threads.max}.`;
  }
  const problem = alarmWebhook === undefined ? undefined : urlProblem(alarmWebhook);
  return problem && `The alarm webhook ${problem}.`;
}

/** Paths in the file are relative to its folder. */
export function readSettingsFile(file: string): GivenSettings {
  let value: unknown;
  try {
    value = readJson(readFileSync(file)).value;
  } catch (error) {
    const unreadable = (error as NodeJS.ErrnoException).code ? 'cannot be read: ' : '';
    throw new StartupError(`${file} ${unreadable}${describeError(error)}.`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new StartupError(`${file} must hold a JSON object.`);
  }
  const settings = value as GivenSettings;
  for (const key of ['data', 'functions'] as const) {
    if (typeof settings[key] === 'string') settings[key] = resolve(dirname(file), settings[key]);
  }
  return settings;
}

/** How long a request that needs a run's owner waits for there to be one. */
export function takeoverMs({ leaseMs }: Settings): number {
  return 3 * leaseMs;
}
