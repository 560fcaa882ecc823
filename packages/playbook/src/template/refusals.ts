import { FILTERS } from './filters/index.js';
import { LOOKUPS } from './lookups/index.js';
import type { PluginTable } from './plugin-table.js';
import type { OtherPlugins } from './scope.js';
import type { Use } from './syntax/uses.js';
import { TESTS } from './tests/index.js';

const TABLES: Partial<Record<Use['kind'], PluginTable>> = { filter: FILTERS, test: TESTS, lookup: LOOKUPS };

/** The unsupported filters, tests and lookups that are sure to be reached. */
export function refusals(uses: Use[], plugins?: OtherPlugins): { message: string; line: number }[] {
  return uses.flatMap(({ kind, name, line, certain }) => {
    const message = certain ? TABLES[kind]?.problem(name, plugins) : undefined;
    return message ? [{ message, line }] : [];
  });
}
