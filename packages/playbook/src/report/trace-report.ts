import { writeFileSync } from 'node:fs';
import type { SourceLocation } from '@factotum/graph';
import { recordTrace } from '@factotum/runtime/trace';
import type { Dialect } from '../playbook/dialect.js';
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
  /** For each step: its place in the trace for each host, and the place of the one that ended last. */
  private readonly placesByHost = new Map<Step, Map<string, number>>();
  private readonly lastEnded = new Map<Step, number>();
  private lastOfAll?: number;
  private lastOfEarlierPlays?: number;

  constructor(
    private readonly dialect: Dialect,
    private readonly descriptor: number,
  ) {}

  playStarted(): void {
    this.lastOfEarlierPlays = this.lastOfAll;
  }

  started(step: Step, host: string): void {
    this.trace.onEvent({ type: 'start', name: this.plan.names[this.placeOf(step, host)] });
  }

  ended(step: Step, host: string, { status, result }: Outcome): void {
    const place = this.placeOf(step, host);
    this.lastOfAll = place;
    this.lastEnded.set(step, place);
    const name = this.plan.names[place];
    if (status === 'failed' || status === 'unreachable') {
      this.trace.onEvent({ type: 'fail', name, error: toText(result.get('msg') ?? '') || status });
    } else this.trace.onEvent({ type: status === 'skipped' ? 'skip' : 'finish', name });
  }

  runEnded(): void {
    this.trace.onEvent({ type: 'plan', plan: this.plan });
    writeFileSync(this.descriptor, JSON.stringify(this.trace));
  }

  private placeOf(step: Step, host: string): number {
    const { task, title, after } = step;
    const places = this.placesByHost.get(step) ?? new Map<string, number>();
    if (places.has(host)) return places.get(host)!;
    this.placesByHost.set(step, places);
    const requires = after.flatMap((dependency) => this.placesByHost.get(dependency)?.get(host) ?? []);
    // Where hosts keep in step, a task also waited for the slowest of them.
    const slowest = this.dialect === 'ansible' ? after.map((other) => this.lastEnded.get(other)) : [];
    const follows = (after.length > 0 ? slowest : [this.lastOfEarlierPlays]).flatMap((other) => other ?? []);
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
