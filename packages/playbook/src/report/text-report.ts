import { printable } from '@factotum/graph/format';
import { MAX_OUTPUT_BYTES, MIB } from '../limits.js';
import type { BoundPlay } from '../playbook/load.js';
import type { Observer, Step } from '../run/observer.js';
import { TALLIES, type Recap } from '../run/recap.js';
import { statusOf, type Outcome, type Status } from '../run/result.js';
import { toJson } from '../template/json.js';
import { toText, type Dict } from '../template/value.js';
import { Blocks } from './blocks.js';
import type { Terminal } from './terminal.js';

const COLOURS = {
  ok: 'green',
  changed: 'yellow',
  skipped: 'cyan',
  failed: 'red',
  unreachable: 'redBright',
  rescued: 'green',
  ignored: 'magentaBright',
} as const;

/** Prints a run as `ansible-playbook` does. */
export class TextReport implements Observer {
  private readonly blocks: Blocks<Step>;

  constructor(
    private readonly terminal: Terminal,
    private readonly verbose: boolean,
  ) {
    this.blocks = new Blocks(terminal, ({ title }) => this.banner(`TASK [${title}]`));
  }

  playStarted(play: BoundPlay, title: string): void {
    this.terminal.print(this.banner(`PLAY [${title}]`));
    if (play.targets.length === 0) this.terminal.print(this.paint('skipped', 'skipping: no hosts matched'));
  }

  started(step: Step): void {
    // In a graph, the task that starts first is seldom the first to have something to say.
    if (step.task.action.module !== 'script') this.blocks.add(step);
  }

  itemEnded(step: Step, host: string, result: Dict): void {
    const status = statusOf(result);
    const item = `(item=${printable(toText(result.get('item')!))})`;
    const lines = {
      ok: `ok: [${host}] => ${item}`,
      changed: `changed: [${host}] => ${item}`,
      skipped: `skipping: [${host}] => ${item} `,
      failed: `failed: [${host}] ${item}`,
      unreachable: `failed: [${host}] ${item}`,
    };
    this.blocks.add(
      step,
      this.paint(status, lines[status] + this.details(step, status, result)),
      ...this.truncation(host, result),
    );
  }

  ended(step: Step, host: string, { status, result, ignored }: Outcome): void {
    const lines = {
      ok: `ok: [${host}]`,
      changed: `changed: [${host}]`,
      skipped: `skipping: [${host}]`,
      failed: `fatal: [${host}]: FAILED!`,
      unreachable: `fatal: [${host}]: UNREACHABLE!`,
    };
    // The items of a loop have spoken for it.
    const isLoop = step.task.loop !== undefined && result.has('results');
    if (!isLoop || status === 'skipped' || status === 'unreachable') {
      this.blocks.add(step, this.paint(status, lines[status] + this.details(step, status, result)));
    }
    if (step.task.action.module === 'script' && status === 'changed' && !this.verbose) {
      const output = [result.get('stdout'), result.get('stderr')]
        .filter(Boolean)
        .map((text) => toText(text!))
        .join('\n');
      if (output)
        this.blocks.add(
          step,
          output
            .split(/\r?\n/)
            .map((line) => `    ${printable(line)}`)
            .join('\n'),
        );
    }
    this.blocks.add(
      step,
      ...this.truncation(host, result),
      ...(ignored ? [this.paint('skipped', '...ignoring')] : []),
    );
  }

  stepEnded(step: Step): void {
    this.blocks.close(step);
  }

  runEnded(recap: Recap): void {
    this.blocks.flush();
    const rows = recap.hosts.map(([host, tally]) => {
      const counts = TALLIES.map((name) => {
        const count = `${name}=${String(tally[name]).padEnd(4)}`;
        return tally[name] > 0 ? this.paint(name, count) : count;
      });
      const overall = recap.isOut(host) ? 'failed' : tally.changed > 0 ? 'changed' : 'ok';
      return `${this.paint(overall, host.padEnd(26))} : ${counts.join(' ')}\n`;
    });
    this.terminal.print(`${this.banner('PLAY RECAP')}\n${rows.join('')}`);
  }

  private details({ task: { action } }: Step, status: Status, result: Dict): string {
    const isDebug = action.module === 'debug' && status !== 'skipped' && result.has('changed');
    if (!isDebug && !this.verbose && status !== 'failed' && status !== 'unreachable') return '';
    const hidden = isDebug ? ['failed', 'changed'] : ['failed', 'skipped', 'results'];
    const shown = [...result].filter(([key]) =>
      isDebug && !action.isVariable ? key === 'msg' : !hidden.includes(key as string),
    );
    return ` => ${toJson(new Map(shown), { sortKeys: true, indent: isDebug ? 4 : 0 })}`;
  }

  private truncation(host: string, result: Dict): string[] {
    return ['stdout', 'stderr']
      .filter((stream) => result.has(`${stream}_truncated`))
      .map((stream) =>
        this.paint(
          'ignored',
          `[WARNING]: ${stream} on ${host} was truncated at ${MAX_OUTPUT_BYTES / MIB} MiB`,
        ),
      );
  }

  private banner(text: string): string {
    const title = printable(text);
    return `\n${title} ${'*'.repeat(Math.max(3, this.terminal.width - 1 - title.length))}`;
  }

  private paint(kind: keyof typeof COLOURS, text: string): string {
    return this.terminal.paint[COLOURS[kind]](text);
  }
}
