import { printable } from '@factotum/graph/format';
import { MAX_OUTPUT_BYTES, MIB } from '../limits.js';
import type { Dialect } from '../playbook/dialect.js';
import { actionNameOf } from '../playbook/invocation.js';
import type { Observer, Step } from '../run/observer.js';
import { TALLIES, type Recap } from '../run/recap.js';
import { succeeded, type Outcome } from '../run/result.js';
import { toJson } from '../template/json.js';
import { toText, type Dict, type Value } from '../template/value.js';
import { Blocks } from './blocks.js';
import { diffLines } from './diff.js';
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

const UNSHOWN = ['failed', 'skipped', 'results', 'diff', 'invocation', 'ansible_facts'];
const PIECE_LENGTH = 64 * 1024;

const nameOf = (host: string, { delegate }: Outcome): string =>
  delegate && delegate !== host ? `[${host} -> ${printable(delegate)}]` : `[${host}]`;

/** An include and a `meta` only steer the run, and say nothing when they succeed. */
function isQuiet({ task: { inclusion, invocation } }: Step, outcome: Outcome): boolean {
  return succeeded(outcome) && (inclusion !== undefined || actionNameOf(invocation) === 'meta');
}

/** Prints a run as `ansible-playbook` does. */
export class TextReport implements Observer {
  private readonly blocks: Blocks<Step>;

  constructor(
    private readonly terminal: Terminal,
    private readonly dialect: Dialect,
    private readonly verbose: boolean,
  ) {
    this.blocks = new Blocks(terminal, ({ title, task }) =>
      this.banner(`${task.lineage.isHandler ? 'RUNNING HANDLER' : 'TASK'} [${title}]`),
    );
  }

  playStarted(title: string, hostCount: number): void {
    this.terminal.print(this.banner(`PLAY [${title}]`));
    if (hostCount === 0) this.terminal.print(this.paint('skipped', 'skipping: no hosts matched'));
  }

  started(step: Step): void {
    // In a graph, the task that starts first is seldom the first to have something to say.
    if (this.dialect === 'ansible') this.blocks.add(step);
  }

  said(step: Step, line: string): void {
    this.blocks.add(step, printable(line));
  }

  itemEnded(step: Step, host: string, outcome: Outcome, label: string): void {
    const [who, item] = [nameOf(host, outcome), `(item=${printable(label)})`];
    const lines = {
      ok: `ok: ${who} => ${item}`,
      changed: `changed: ${who} => ${item}`,
      skipped: `skipping: [${host}] => ${item} `,
      failed: `failed: ${who} ${item}`,
      unreachable: `failed: ${who} ${item}`,
    };
    if (!isQuiet(step, outcome)) this.addOutcome(step, host, outcome, lines[outcome.status]);
  }

  ended(step: Step, host: string, outcome: Outcome): void {
    const { status, result, ignored, isLoop } = outcome;
    const who = nameOf(host, outcome);
    const lines = {
      ok: `ok: ${who}`,
      changed: `changed: ${who}`,
      skipped: `skipping: [${host}]`,
      failed: `fatal: ${who}: FAILED!`,
      unreachable: `fatal: ${who}: UNREACHABLE!`,
    };
    // The items of a loop have spoken for it.
    if (!isQuiet(step, outcome) && (!isLoop || status === 'skipped' || status === 'unreachable'))
      this.addOutcome(step, host, outcome, lines[status]);
    if (this.dialect === 'graph' && status === 'changed' && !this.verbose)
      for (const stream of ['stdout', 'stderr'])
        this.addOutput(step, [...result].find(([key]) => key === stream)?.[1]);
    if (ignored) this.blocks.add(step, this.paint('skipped', '...ignoring'));
  }

  gaveUp(): void {
    this.terminal.print(this.banner('NO MORE HOSTS LEFT'));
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
      const overall = tally.failed + tally.unreachable > 0 ? 'failed' : tally.changed > 0 ? 'changed' : 'ok';
      return `${this.paint(overall, host.padEnd(26))} : ${counts.join(' ')}\n`;
    });
    this.terminal.print(`${this.banner('PLAY RECAP')}\n${rows.join('')}`);
  }

  private addOutcome(step: Step, host: string, outcome: Outcome, line: string): void {
    const { status, result, showsDiff } = outcome;
    const diff = showsDiff && status === 'changed' ? diffLines(result.get('diff') ?? null) : [];
    if (diff.length > 0)
      this.blocks.add(step, diff.map((text) => this.paintDiff(printable(text))).join('\n'));
    this.blocks.add(step, this.paint(status, line + this.details(outcome)), ...this.truncation(host, result));
  }

  /** What a command of a graph wrote, indented. It goes in pieces, so that megabytes are not copied whole. */
  private addOutput(step: Step, output: Value | undefined): void {
    const text = toText(output ?? '');
    for (let start = 0, end; start < text.length; start = end + 1) {
      end = text.indexOf('\n', start + PIECE_LENGTH);
      if (end < 0) end = text.length;
      const lines = text.slice(start, end).replace(/\r$/, '').split(/\r?\n/);
      this.blocks.add(step, lines.map((line) => `    ${printable(line)}`).join('\n'));
    }
  }

  private details({ status, result, show }: Outcome): string {
    const shown = show?.(result);
    if (shown) return ` => ${toJson(shown, { sortKeys: true, indent: 4 })}`;
    if (!this.verbose && status !== 'failed' && status !== 'unreachable') return '';
    const fields = [...result].filter(([key]) => !UNSHOWN.includes(key as string));
    return ` => ${toJson(new Map(fields), { sortKeys: true })}`;
  }

  private paintDiff(line: string): string {
    const kind = ({ '+': 'ok', '-': 'failed', '@': 'skipped' } as const)[line[0] as '+'];
    return kind ? this.paint(kind, line) : line;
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
