import { delimiter } from 'node:path';
import { describe, it } from 'vitest';
import which from 'which';

/** The full path of a system program, or null. Daemons live in sbin, which a user's PATH may lack. */
export function findProgram(name) {
  return which.sync(name, { nothrow: true, path: [process.env.PATH, '/usr/sbin'].join(delimiter) });
}

/** A suite that needs system programs: skipped by name without them, and a failure under CI=true. */
export function describeWith(programs, title, suite) {
  const missing = programs.filter((name) => !findProgram(name)).join(', ');
  if (!missing) describe(title, suite);
  else if (process.env.CI === 'true') {
    it(title, () => {
      throw new Error(`CI must have these programs installed: ${missing}`);
    });
  } else {
    process.stderr.write(`Skipping "${title}": ${missing} is not installed.\n`);
    it.skip(`${title} (needs ${missing})`);
  }
}
