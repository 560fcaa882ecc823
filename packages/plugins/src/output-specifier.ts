import { parse } from 'node:path';

/**
 * Matches the imports that may be of these outputs, which cannot be resolved while they do not exist. A broken config
 * hides which files are the outputs, and then any import may be one.
 */
export function outputSpecifier(outputs: ReadonlySet<string>): RegExp {
  if (outputs.size === 0) return /^/;
  const names = [...outputs].map((output) => parse(output).name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`(^|/)(${names.join('|')})(\\.\\w+)?$`);
}
