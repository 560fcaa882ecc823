import { Code } from '../../codes.js';
import type { FileName, Job, JobOutcome, Route, Session } from '../../connection/index.js';
import type { Module } from '../../modules/index.js';
import { toJson } from '../../template/json.js';
import { shellQuote } from '../../template/python-text.js';
import { dict, toText, type Dict } from '../../template/value.js';
import { ActionError, type Action, type Call } from '../action.js';
import { runDetached } from './async.js';
import { runModule } from './run-module.js';

interface HostAction extends Omit<Action, 'run'> {
  /** A module of Ansible's that it cannot do without. */
  needs?: string;
  supportsAsync?: boolean;
  run(call: Call, host: Host): Promise<Dict>;
}

export function hostAction(action: HostAction): Action {
  return {
    freeForm: action.freeForm,
    parameters: action.parameters,
    check(task, sources) {
      const found = action.needs && task.modules.module(action.needs);
      if (found && 'problem' in found)
        sources.report(
          Code.UnsupportedKey,
          found.problem.replace(action.needs!, task.name),
          task.location,
          found.fix,
        );
      action.check?.(task, sources);
    },
    async run(call) {
      if (call.async && !action.supportsAsync)
        throw new ActionError(`This action (${call.name}) does not support async.`);
      const host = new Host(call);
      try {
        return await action.run(call, host);
      } finally {
        await host.leave();
      }
    },
  };
}

/** What one call of an action can do on its host. */
export class Host {
  /** Seconds, in place of the host's own setting. */
  connectTimeout?: number;
  private connected?: Promise<{ session: Session; letGo: () => void }>;
  private readonly uploads: string[] = [];

  constructor(readonly call: Call) {}

  async session(): Promise<Session> {
    this.connected ??= this.call.connect(this.route()).then((session) => ({ session, letGo: session.use() }));
    const { session } = await this.connected;
    await session.ready(this.call.signal);
    return session;
  }

  private route(): Route {
    const route = this.call.route();
    if (!route.ssh || this.connectTimeout === undefined) return route;
    return { ...route, ssh: { ...route.ssh, connectTimeout: String(Math.ceil(this.connectTimeout)) } };
  }

  /** Removes what was sent, and lets go of the connection. */
  async leave(): Promise<void> {
    await this.discardUploads();
    const connection = await this.connected?.catch(() => undefined);
    this.connected = undefined;
    connection?.letGo();
  }

  /** Makes all later work on the host log in anew, even if the last login failed. */
  async hangUp(): Promise<void> {
    for (const session of (await this.connected)?.session.toSameHost() ?? []) session.retire();
    await this.leave();
  }

  /** Whether this must stay out of process lists, and out of files that outlast the run. */
  isSecret(text: string): boolean {
    return this.call.noLog || this.call.scope.provenance.holdsSecret(text);
  }

  async run(job: Job): Promise<JobOutcome> {
    const { invocation, environment, chdir, creates, removes, stdin } = job;
    const command = 'argv' in invocation ? invocation.argv : invocation.script;
    if ([command, environment, chdir, creates, removes, stdin].join().includes('\0'))
      throw new ActionError('a command cannot hold a NUL character');
    return (await this.session()).run(job, this.call.signal);
  }

  /** Runs a line of ours that reads or tidies up, as the task's user. */
  shell(script: string): Promise<JobOutcome> {
    return this.run({ invocation: { script, secret: this.isSecret(script) } });
  }

  /** Sends a file, which stays until the action ends, and gives its path. */
  async upload(name: FileName, pieces: AsyncIterable<Buffer> | Buffer[]): Promise<string> {
    const path = await (await this.session()).upload(name, pieces, this.call.signal);
    this.uploads.push(path);
    return path;
  }

  async discardUploads(): Promise<void> {
    for (const path of this.uploads.splice(0)) (await this.connected!).session.discard(path);
  }

  find(name: string, collections: readonly string[] = []): Module {
    const found = this.call.modules.module(name, collections);
    if ('problem' in found) throw new ActionError(`${found.problem}. ${found.fix}`);
    return found;
  }

  /** Runs a module that the action needs on its way. */
  module(name: string, args: Dict): Promise<Dict> {
    return runModule(this, this.find(name), args, `ansible.legacy.${name}`);
  }

  /** Runs the module that does the task's work, in the background if the task says `async`. */
  mainModule(module: Module, args: Dict, name = `ansible.legacy.${module.shortName}`): Promise<Dict> {
    return (this.call.async ? runDetached : runModule)(this, module, args, name);
  }

  /** The module `stat`, without the parts that start other programs. */
  async stat(path: string, { follow, checksum }: { follow: boolean; checksum: boolean }): Promise<Dict> {
    const args = dict({ path, follow, get_checksum: checksum, get_mime: false, get_attributes: false });
    const result = await this.module('stat', args);
    const status = result.get('stat');
    if (status instanceof Map) return status;
    const reason = result.get('msg') ?? toJson(result);
    throw new ActionError(`Failed to get information on remote file (${path}): ${toText(reason)}`);
  }

  async exists(path: string): Promise<boolean> {
    return (await this.shell(`test -e ${shellQuote(path)}`)).status === 0;
  }

  async expandHome(path: string): Promise<string> {
    const home = /^~[\w.-]*(?=\/|$)/.exec(path)?.[0];
    if (!home) return path;
    return (await this.shell(`printf %s ${home}`)).stdout.bytes.toString() + path.slice(home.length);
  }
}
