import { RECORDER_FILE, type CallSite } from '../journal.js';
import { callSites } from './call-sites.js';

/** Node's own frames take up half of these. */
const MAX_FRAMES = 24;
/** Reading a stack takes ten times as long as setting a timer, so it is done for only so many of each task. */
const MAX_READ = 200;
/** A place with no code to read, which the reader takes for a possible poll's. */
const UNKNOWN: CallSite[] = [{ file: '(unknown)', offset: 0 }];

/** Notes where timers are set, so that the reader can tell the sleep of a poll from a mere wait. */
export class TimerSites {
  /** Each distinct stack, the innermost call first. */
  readonly stacks: CallSite[][] = [UNKNOWN];
  private readonly indexes = new Map<string, number>();
  private readonly counts = new Map<string, number>();

  /** The index of the present stack, as far as it is the task's own. */
  here(task: string): number {
    const count = this.counts.get(task) ?? 0;
    this.counts.set(task, count + 1);
    const stack = count < MAX_READ ? ownStack() : undefined;
    if (!stack) return this.stacks.indexOf(UNKNOWN);
    const key = JSON.stringify(stack);
    if (!this.indexes.has(key)) this.indexes.set(key, this.stacks.push(stack) - 1);
    return this.indexes.get(key)!;
  }
}

function ownStack(): CallSite[] | undefined {
  const frames = callSites(ownStack, MAX_FRAMES);
  if (!frames) return undefined;
  const stack: CallSite[] = [];
  for (const frame of frames) {
    const file = frame.getFileName();
    if (!file || file.startsWith('node:')) continue;
    if (!file.endsWith(RECORDER_FILE)) stack.push({ file, offset: frame.getPosition() });
    else if (stack.length > 0) break;
    if (frame.getFunctionName() === 'onLaunch') break;
  }
  return stack;
}
