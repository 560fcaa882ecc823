import { RECORDER_FILE, type CallSite } from '../journal.js';

/** Node's own frames take up half of these. */
const MAX_FRAMES = 24;

/** Notes where timers are set, so that the reader can tell the sleep of a poll from a mere wait. */
export class TimerSites {
  /** Each distinct stack, the innermost call first. */
  readonly stacks: CallSite[][] = [];
  private readonly indexes = new Map<string, number>();

  /** The index of the present stack, as far as it is a task's own. */
  here(): number {
    const stack: CallSite[] = [];
    for (const frame of frames()) {
      const file = frame.getFileName();
      if (!file || file.startsWith('node:')) continue;
      if (!file.endsWith(RECORDER_FILE)) stack.push({ file, offset: frame.getPosition() });
      else if (stack.length > 0) break;
      if (frame.getFunctionName() === 'onLaunch') break;
    }
    const key = JSON.stringify(stack);
    if (!this.indexes.has(key)) this.indexes.set(key, this.stacks.push(stack) - 1);
    return this.indexes.get(key)!;
  }
}

function frames(): NodeJS.CallSite[] {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is only put back.
  const { prepareStackTrace, stackTraceLimit } = Error;
  // An app may have frozen `Error`, and then no stack is told.
  if (!Reflect.set(Error, 'prepareStackTrace', (_: Error, sites: NodeJS.CallSite[]) => sites)) return [];
  Error.stackTraceLimit = MAX_FRAMES;
  const { stack } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return Array.isArray(stack) ? stack : [];
}
