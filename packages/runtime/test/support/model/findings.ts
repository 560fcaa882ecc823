/** What one play has shown: the rules that were broken, and the kinds of moment that came up. */
export class Findings {
  readonly broken: string[] = [];
  private readonly began = Date.now();

  constructor(private readonly seen: Set<string>) {}

  check(holds, rule) {
    if (!holds) this.broken.push(`${Date.now() - this.began}: ${rule}`);
  }

  saw(moment) {
    this.seen.add(moment);
  }
}
