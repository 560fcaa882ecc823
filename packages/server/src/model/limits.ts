const MIB = 1024 * 1024;

/** Fixed limits. Those that depend on the machine (queue depth, active runs) are settings. */
export const LIMITS = {
  bodyBytes: 8 * MIB,
  jsonDepth: 64,
  blockDepth: 16,
  steps: 10_000,
  /** Of one `each`. */
  items: 100_000,
  /** The steps in all the items of one run. */
  itemSteps: 200_000,
  /** The signals sent to one run. */
  signals: 10_000,
  signalBytes: 16 * MIB,
  /** The logs of one run. */
  attemptLogBytes: 32 * 1024,
  logBytes: 16 * MIB,
  sleepMs: 3653 * 24 * 3600 * 1000,
  /** How many counted starts of one attempt may be cut off by the server's death. */
  unendedStarts: 5,
  nameLength: 200,
  /** A run's inputs, and one step's outputs, as JSON. */
  valueBytes: MIB,
  /** All the outputs of one run. */
  runBytes: 64 * MIB,
  /** All the exports of one `each`. */
  collectedBytes: 16 * MIB,
  retries: 100,
  /** Node's timers overflow a little beyond this. */
  durationMs: 24 * 24 * 3600 * 1000,
  headerLength: 8000,
  errorLength: 2000,
  pageSize: 1000,
  reportedProblems: 50,
} as const;

export function mebibytes(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
