import { writeFileSync } from 'node:fs';
import type { SourceLocation } from '@factotum/graph';
import { recordTrace } from '@factotum/runtime/trace';
import type { Dialect } from '../playbook/model.js';
import type { Observer, Step } from '../run/observer.js';
import type { Outcome } from '../run/result.js';
import { toText } from '../template/value.js';

/** Records each task on each host as a task of a trace. It holds names and times, and no commands or output. */
export class TraceReport implements Observer {
  private readonly trace = recordTrace({ of: 'playbook', logFailures: false });
  private readonly plan = {
    names: [] as string[],
    requires: [] as number[][],
    follows: [] as number[][],
    locations: [] as SourceLocation[],
  };
  private readonly nameUses = new Map<string, number>();
  /** For each task of the play: its place in the trace for each host, and the place of the one that ended last. */
  private placesByHost: Map<string, number>[] = [];
  private lastEnded: number[] = [];
  private lastOfAll?: number;
  private lastOfEarlierPlays?: number;

  constructor(
    private readonly dialect: Dialect,
    private readonly descriptor: number,
  ) {}

  playStarted(): void {
    [this.placesByHost, this.lastEnded, this.lastOfEarlierPlays] = [[], [], this.lastOfAll];
  }

  started(step: Step, host: string): void {
    this.trace.onEvent({ type: 'start', name: this.plan.names[this.placeOf(step, host)] });
  }

  ended(step: Step, host: string, { status, result }: Outcome): void {
    const place = this.placeOf(step, host);
    this.lastOfAll = this.lastEnded[step.index] = place;
    const name = this.plan.names[place];
    if (status === 'failed' || status === 'unreachable') {
      this.trace.onEvent({ type: 'fail', name, error: toText(result.get('msg') ?? '') || status });
    } else this.trace.onEvent({ type: status === 'skipped' ? 'skip' : 'finish', name });
  }

  runEnded(): void {
    this.trace.onEvent({ type: 'plan', plan: this.plan });
    writeFileSync(this.descriptor, JSON.stringify(this.trace));
  }

  private placeOf({ play, index, task, title }: Step, host: string): number {
    const places = (this.placesByHost[index] ??= new Map());
    if (places.has(host)) return places.get(host)!;
    const dependencies = play.plan.requires[index];
    const requires = dependencies.flatMap((dependency) => this.placesByHost[dependency]?.get(host) ?? []);
    // Where hosts keep in step, a task also waited for the slowest of them.
    const awaited =
      dependencies.length > 0
        ? dependencies.map((other) => this.lastEnded[other])
        : [this.lastOfEarlierPlays];
    const follows = this.dialect === 'ansible' ? awaited.flatMap((other) => other ?? []) : [];
    places.set(host, this.plan.names.push(this.uniqueName(`${host}: ${title}`)) - 1);
    this.plan.requires.push(requires);
    this.plan.follows.push(follows.filter((other) => !requires.includes(other)));
    this.plan.locations.push(task.location);
    return places.get(host)!;
  }

  private uniqueName(name: string): string {
    const uses = (this.nameUses.get(name) ?? 0) + 1;
    this.nameUses.set(name, uses);
    return uses === 1 ? name : this.uniqueName(`${name} (${uses})`);
  }
}
