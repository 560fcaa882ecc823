import { hide } from '../../functions/hiding.js';
import type { Secrets } from '../../functions/secret-forms.js';
import { startOf } from '../../model/cut-text.js';
import type { Fault } from '../../model/declaration.js';
import { textOfError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';

const MAX_CAUSES = 8;
const STACK_LENGTH = 8000;
/** Frames of this program, which say nothing about the user's. */
const OWN_FOLDER = new URL('.', import.meta.url).href;

/** Only messages and stacks: an error's other properties often hold a request, with its secrets. */
export function describeThrown(thrown: unknown, secrets: Secrets): Fault & { stack?: string } {
  const chain = [thrown];
  for (const link of chain) {
    if (!(link instanceof Error)) continue;
    const causes: unknown[] = [
      link.cause,
      ...(link instanceof AggregateError ? (link.errors as unknown[]) : []),
    ];
    for (const cause of causes) {
      if (cause !== undefined && !chain.includes(cause) && chain.length <= MAX_CAUSES) chain.push(cause);
    }
  }
  const messages = chain
    .map((link) => startOf(hide(secrets, textOfError(link)), LIMITS.errorLength))
    .reduce((text, message) => (text.includes(message) ? text : `${text}: ${message}`));
  const error = startOf(messages, LIMITS.errorLength);
  const summary = 'it threw an error';
  if (!(thrown instanceof Error)) return { error, summary };
  // Each gets its share, so that a long message does not push the root cause out.
  const stacks = chain.map((link) => shorten(hide(secrets, stackOf(link)), STACK_LENGTH / chain.length));
  return { error, summary, stack: startOf(stacks.join('\nCaused by: '), STACK_LENGTH) };
}

function stackOf(thrown: unknown): string {
  return thrown instanceof Error && typeof thrown.stack === 'string' ? thrown.stack : textOfError(thrown);
}

function shorten(stack: string, length: number): string {
  const lines = stack.split('\n').filter((line) => !line.includes(OWN_FOLDER));
  const isFrame = (line: string): boolean => line.startsWith('    at ');
  const message = lines.filter((line) => !isFrame(line)).join('\n');
  return startOf([startOf(message, length / 2), ...lines.filter(isFrame)].join('\n'), length);
}
