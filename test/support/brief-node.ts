/**
 * Node's flags for a worker, or for a tool that runs for a second or two. Node 20 optimises code that such a process
 * runs too briefly to gain from it, which takes up to half of its time.
 */
export const BRIEF_FLAGS = process.version.startsWith('v20.') ? ['--interrupt-budget=2000000'] : [];
