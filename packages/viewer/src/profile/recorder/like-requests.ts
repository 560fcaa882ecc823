/** So many like requests may be a poll's. Reading files takes four alike for each, and a poll of a file makes thousands. */
const ROUNDS = 3;
const FILE_ROUNDS = 100;
const OF_FILES = /^(FS|FILE)/;
/** These only compute, and so cannot look for anything. A login to PostgreSQL makes several alike. */
const OF_CRYPTO = /(?<!HTTPCLIENT)REQUEST$/;

/** Counts each task's requests, so that a poll with no timer can be told. */
export class LikeRequests {
  private readonly counts = new Map<string, Map<string | number, number>>();

  /** Whether the task has made many like this one. `kind` is the type of its resource, or how much it writes. */
  repeats(task: string | undefined, kind: string | number): boolean {
    if (task === undefined || OF_CRYPTO.test(String(kind))) return false;
    let counts = this.counts.get(task);
    if (!counts) this.counts.set(task, (counts = new Map<string | number, number>()));
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count >= (OF_FILES.test(String(kind)) ? FILE_ROUNDS : ROUNDS);
  }
}
