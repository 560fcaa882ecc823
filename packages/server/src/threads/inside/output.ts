import { StringDecoder } from 'node:string_decoder';
import { cutAt } from '../../model/cut-text.js';
import { attemptNumber, isInCall } from './attempt.js';
import { tellServer } from './tell-server.js';

const PIECE_LENGTH = 64 * 1024;

/** Sends what users' code prints to the server, in order, and says whether the running call printed it. */
export function captureOutput(): void {
  for (const stream of ['stdout', 'stderr'] as const) {
    const decoder = new StringDecoder();
    process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      const text = typeof chunk === 'string' ? chunk : decoder.write(chunk);
      const origin = { writer: attemptNumber(), ofCall: isInCall() };
      for (let at = 0, end; at < text.length; at = end) {
        end = cutAt(text, at + PIECE_LENGTH);
        tellServer({ type: 'output', stream, text: text.slice(at, end), ...origin });
      }
      const written = rest.at(-1);
      if (typeof written === 'function') process.nextTick(written);
      return true;
    };
  }
}
