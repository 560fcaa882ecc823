import { ExitCode } from '../codes.js';
import type { Outcome } from './result.js';

export const TALLIES = ['ok', 'changed', 'unreachable', 'failed', 'skipped', 'rescued', 'ignored'] as const;
export type Tally = Record<(typeof TALLIES)[number], number>;

/** Counts outcomes for each host, as Ansible does. */
export class Recap {
  private readonly tallies = new Map<string, Tally>();

  add(host: string, { status, ignored, result }: Outcome): void {
    const tally = this.tallies.get(host) ?? (Object.fromEntries(TALLIES.map((name) => [name, 0])) as Tally);
    this.tallies.set(host, tally);
    // Tasks that ran at once all notice the one lost connection.
    if (status === 'unreachable') tally.unreachable = 1;
    else if (status === 'skipped' || (status === 'failed' && !ignored)) tally[status]++;
    else {
      tally.ok++;
      if (ignored) tally.ignored++;
      if (result.get('changed') === true) tally.changed++;
    }
  }

  isUnreachable(host: string): boolean {
    return Boolean(this.tallies.get(host)?.unreachable);
  }

  /** Such a host takes no part in later plays. */
  isOut(host: string): boolean {
    return this.isUnreachable(host) || Boolean(this.tallies.get(host)?.failed);
  }

  get hosts(): [string, Tally][] {
    return [...this.tallies].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  get exitCode(): number {
    const hosts = [...this.tallies.keys()];
    if (hosts.some((host) => this.isUnreachable(host))) return ExitCode.Unreachable;
    return hosts.some((host) => this.isOut(host)) ? ExitCode.TaskFailed : ExitCode.Success;
  }
}
