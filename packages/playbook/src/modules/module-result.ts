import { SETTING_VARIABLES, type JobOutcome } from '../connection/index.js';
import { MAX_OUTPUT_BYTES, MIB } from '../limits.js';
import { fromJson } from '../template/python-literal.js';
import { dict, toText, unlessBroken, type Dict, type Value } from '../template/value.js';
import { resolveDate } from '../template/yaml-scalar.js';

/** A host must not choose, through a fact, how it or another is reached. */
const RESTRICTED_FACT =
  /^ansible_(become_|sudo_|su_|doas_|shell_|local_|ssh_(?!host_key_\w+_public)|.*_interpreter$|rsync_path$|playbook_python$|facts$)/;
export const isRestrictedFact = (name: string): boolean =>
  SETTING_VARIABLES.includes(name) || RESTRICTED_FACT.test(name);

/** Since 2.19, Ansible wraps warnings, errors, dates and tagged values in objects that name their type. */
export function withoutTypeTags(value: Value): Value {
  if (Array.isArray(value)) return value.map(withoutTypeTags);
  if (!(value instanceof Map)) return value;
  if (!value.has('__ansible_type'))
    return new Map([...value].map(([key, item]) => [key, withoutTypeTags(item)]));
  if (value.has('value')) return withoutTypeTags(value.get('value')!);
  const date = value.get('iso8601');
  if (typeof date === 'string') return resolveDate(date, true, undefined) ?? date;
  const parts = ['msg', 'event', 'chain'].map((key) => value.get(key)).filter((part) => part != null);
  return parts.map((part) => toText(withoutTypeTags(part))).join(': ');
}

/** A module prints one JSON object, perhaps between lines that something else has printed. */
function jsonIn(output: string): Dict | undefined {
  const text = output.slice(output.search(/^[ \t]*\{/m), output.lastIndexOf('}') + 1);
  const value = unlessBroken(() => fromJson(text));
  if (!(value instanceof Map)) return undefined;
  return text.includes('"__ansible_type"') ? (withoutTypeTags(value) as Dict) : value;
}

/** Python gives each byte that is not UTF-8 as half of a surrogate pair. */
function holdsRawBytes(value: Value): boolean {
  if (typeof value === 'string') return /\p{Surrogate}/u.test(value);
  return (Array.isArray(value) || value instanceof Map) && [...value].some(holdsRawBytes);
}

/** The result that a module's output stands for. */
export function moduleResult({ status, stdout, stderr }: JobOutcome): Dict {
  if (stdout.truncated)
    return dict({ failed: true, msg: `The module's result is larger than ${MAX_OUTPUT_BYTES / MIB} MiB.` });
  const output = stdout.bytes.toString();
  const result = jsonIn(output);
  if (!result) {
    const errors = stderr.bytes.toString();
    const reason = errors.trim().split('\n').at(-1) || 'it printed no JSON';
    const fields = { module_stdout: output, module_stderr: errors, rc: BigInt(status) };
    return dict({ failed: true, msg: `Module failed: ${reason}`, ...fields });
  }
  if (/\\udc/i.test(output) && holdsRawBytes(result))
    return dict({ failed: true, msg: 'The module has run, but its result is not UTF-8 text.' });
  for (const key of result.keys())
    if (/^(_ansible_|(add_host|add_group)$)/.test(String(key))) result.delete(key);
  if (result.has('results') && !Array.isArray(result.get('results'))) {
    result.set('ansible_module_results', result.get('results')!);
    result.delete('results');
  }
  const facts = result.get('ansible_facts');
  if (facts instanceof Map)
    for (const name of facts.keys()) if (isRestrictedFact(String(name))) facts.delete(name);
  return result;
}
