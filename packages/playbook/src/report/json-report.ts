import type { BoundPlay } from '../playbook/load.js';
import type { Observer, Step } from '../run/observer.js';
import type { Recap } from '../run/recap.js';
import type { Outcome } from '../run/result.js';
import { toJson } from '../template/json.js';
import { dict } from '../template/value.js';

export const JSON_VERSION = 1;

/** Writes one JSON document when the run ends, in pieces: together they may be more than one string can hold. */
export class JsonReport implements Observer {
  private readonly plays: { title: string; steps: Map<Step, string[]> }[] = [];

  constructor(private readonly write: (text: string) => void) {}

  playStarted(_: BoundPlay, title: string): void {
    this.plays.push({ title, steps: new Map() });
  }

  ended(step: Step, host: string, { status, ignored = false, result }: Outcome): void {
    const { steps } = this.plays.at(-1)!;
    const entry = `${toJson(host)}: ${toJson(new Map([...dict({ status, ignored }), ['result', result]]))}`;
    if (!steps.get(step)?.push(entry)) steps.set(step, [entry]);
  }

  runEnded(recap: Recap, exitCode: number): void {
    const comma = (index: number): string => (index > 0 ? ', ' : '');
    this.write(`{"version": ${JSON_VERSION}, "exitCode": ${exitCode}, "plays": [`);
    this.plays.forEach(({ title, steps }, playIndex) => {
      this.write(`${comma(playIndex)}{"name": ${toJson(title)}, "tasks": [`);
      [...steps]
        .sort(([a], [b]) => a.index - b.index)
        .forEach(([step, hosts], stepIndex) => {
          this.write(
            `${comma(stepIndex)}{"name": ${toJson(step.title)}, "line": ${step.task.location.line}, "hosts": {`,
          );
          hosts.forEach((entry, index) => this.write(comma(index) + entry));
          this.write('}}');
        });
      this.write(']}');
    });
    this.write(`], "recap": ${JSON.stringify(Object.fromEntries(recap.hosts))}}\n`);
  }
}
