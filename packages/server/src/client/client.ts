import { newIdempotencyKey } from '../model/idempotency-key.js';
import { areEqual } from '../model/values.js';
import type { Program } from './builder.js';
import { Connection, RequestError, type ConnectOptions } from './connection.js';
import type { Exactly } from './references.js';
import { Run } from './run.js';
import { checkValue } from './scope.js';

export interface RunOptions {
  /** All requests with one key give one run. */
  idempotencyKey?: string;
  emergency?: boolean;
  operatorLevel?: number;
  maxWaitMs?: number;
}

export interface ScheduleOptions {
  /** Five fields, or six with seconds. */
  cron: string;
  /** Such as `Europe/Berlin`. */
  timezone?: string;
  /** Whether a tick starts a run while the last one is active. */
  overlap?: boolean;
}

interface Parameter {
  name: string;
  type?: string;
  desc?: string;
}

/** A function of a service, which calls back, or with the template `HTTPRequest` of a plain API. */
export interface Registration {
  name: string;
  template: 'HTTPRequestCall' | 'HTTPRequest';
  desc?: string;
  options: {
    url: string;
    method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
    /** Secrets. With any, the function's results and errors are hidden too, since they may quote one. */
    headers?: Record<string, string>;
    /** Such as an API's version or a tenant. They are never hidden. */
    publicHeaders?: Record<string, string>;
    /** Its results never quote a secret, so they are shown, and `run.result()` gives them. */
    showResults?: boolean;
    /** Its errors never quote a secret, so they are shown. */
    showErrors?: boolean;
  };
  inputs?: Parameter[];
  outputs?: Parameter[];
}

type Values = Record<string, unknown>;

/** A saved program, as the server shows it. */
interface Template {
  id: number;
}

/** A program from the builder, or a saved one by its id or name. */
type Runnable<Inputs, Result> = Program<Inputs, Result> | number | string;

type Given<Inputs, Options> = object extends Inputs
  ? [inputs?: Inputs, options?: Options]
  : [inputs: Inputs, options?: Options];

/** Nothing is sent until the first call. */
export function connect(url: string | URL, options: ConnectOptions = {}): Client {
  return new Client(new Connection(url, options));
}

export class Client {
  private readonly saved = new WeakMap<object, Promise<Template>>();

  constructor(private readonly connection: Connection) {}

  /** Replaces any functions of the same names. */
  async register(...functions: Registration[]): Promise<void> {
    await this.connection.request('POST', 'register', { body: { func: functions }, repeatable: true });
  }

  /** Gives the id of the program's template. An unchanged program keeps the one that it has. */
  async save(program: Program<never> | { name: string; body: object[] }): Promise<number> {
    return (await this.saveTemplate(program)).id;
  }

  /** Starts a run, and resolves once the server has stored it. A program from the builder is saved first. */
  async run<Inputs = Values, Result = Values>(
    program: Runnable<Inputs, Result>,
    ...[inputs, options]: Given<Exactly<Inputs>, RunOptions>
  ): Promise<Run<Result>> {
    const idempotencyKey = options?.idempotencyKey ?? newIdempotencyKey();
    const body = {
      ...options,
      idempotencyKey,
      inputs: toVariables(inputs),
      template: await this.templateOf(program),
    };
    const { id } = await this.connection.request<{ id: string }>('POST', 'run', { body, repeatable: true });
    return this.attach(id, typeof program === 'object' ? program : undefined);
  }

  /** A run that was started elsewhere. Without its program, its result is all its variables. */
  attach<Result = Values>(id: string, program?: Program<never, Result>): Run<Result> {
    return new Run(id, this.connection, (variables) =>
      program ? program.resultOf(variables) : (variables as Result),
    );
  }

  /** Gives the schedule's id. */
  async schedule<Inputs = Values>(
    program: Runnable<Inputs, unknown>,
    inputs: Exactly<Inputs>,
    options: ScheduleOptions,
  ): Promise<string> {
    const body = { ...options, inputs: toVariables(inputs), template: await this.templateOf(program) };
    return (await this.connection.request<{ id: string }>('POST', 'schedule', { body })).id;
  }

  async unschedule(id: string): Promise<void> {
    await this.connection.request('DELETE', `schedule/${encodeURIComponent(id)}`);
  }

  private saveTemplate(program: object): Promise<Template> {
    return this.connection.request('POST', 'program/template?reuse=true', {
      body: program,
      repeatable: true,
    });
  }

  /** To save it for each run would make a new version whenever two releases of an app take turns. */
  private async templateOf(program: Runnable<never, unknown>): Promise<number | string> {
    if (typeof program !== 'object') return program;
    const earlier = this.saved.get(program);
    const known = earlier && (await earlier.catch(() => undefined));
    if (known && (await this.isStillSaved(known))) return known.id;
    if (this.saved.get(program) === earlier) this.saved.set(program, this.saveTemplate(program));
    return (await this.saved.get(program)!).id;
  }

  /** It may have been deleted, and a server with other data may have another program under its id. */
  private async isStillSaved(template: Template): Promise<boolean> {
    try {
      return areEqual(await this.connection.request('GET', `program/template/${template.id}`), template);
    } catch (error) {
      if (error instanceof RequestError && error.status === 404) return false;
      throw error;
    }
  }
}

function toVariables(inputs: unknown = {}): { name: string; value: unknown }[] {
  const given = Object.entries(inputs as Values).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) checkValue(value, `The input "${name}"`);
  return given.map(([name, value]) => ({ name, value }));
}
