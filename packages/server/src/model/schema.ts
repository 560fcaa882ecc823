import { nearestName } from '@factotum/graph';
import { Type, type TSchema, type TUnsafe, type Static } from '@sinclair/typebox';
import type { ErrorObject, Options } from 'ajv';
import { formatPath, type JsonPath } from './json-path.js';
import { LIMITS } from './limits.js';

/** Our own schemas need no checking, and tidying the code made from them would take longer than it saves. */
export const AJV_OPTIONS: Options = {
  verbose: true,
  useDefaults: true,
  allowUnionTypes: true,
  validateSchema: false,
  meta: false,
  code: { optimize: false },
};

export const Name = Type.String({ minLength: 1, maxLength: LIMITS.nameLength });
export const Duration = Type.Integer({ minimum: 1, maximum: LIMITS.durationMs });
export const Pause = Type.Integer({ minimum: 0, maximum: LIMITS.durationMs });
export const Retries = Type.Integer({ minimum: 0, maximum: LIMITS.retries });

export function oneOf<const Value extends string>(values: readonly Value[]): TUnsafe<Value> {
  return Type.Unsafe<Value>({ type: 'string', enum: values });
}

/** Services written in Go send an empty list as `null`. */
export function orNull<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema> | null> {
  return Type.Unsafe<Static<Schema> | null>({ ...schema, type: [schema.type as string, 'null'] });
}

export function suggest(name: string, candidates: Iterable<string>): string | undefined {
  const nearest = name.length <= LIMITS.nameLength ? nearestName(name, candidates) : undefined;
  return nearest === undefined ? undefined : `Did you mean ${JSON.stringify(nearest)}?`;
}

/** A validation error in words, with its place. `whole` names the value that was checked. */
export function explainSchemaError(error: ErrorObject, whole: string): { path: JsonPath; message: string } {
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const subject = formatPath(path) || whole;
  const { additionalProperty: key, allowedValues } = error.params as {
    additionalProperty?: string;
    allowedValues?: string[];
  };
  if (key !== undefined) {
    const known = Object.keys(error.parentSchema?.properties as object);
    const hint = suggest(key, known) ?? `The keys are ${known.join(', ')}.`;
    return {
      path: [...path, key],
      message: `${subject} has the unknown key ${JSON.stringify(key)}. ${hint}`,
    };
  }
  const rule = allowedValues ? `must be one of ${allowedValues.join(', ')}` : error.message;
  return { path, message: `${subject} ${rule?.replace(',null', '').replace(/,(?=\w)/, ' or ')}` };
}

/** Whether a key is for people, so that the server ignores it. */
export function isRemark(key: string): boolean {
  return /^(desc|description|comment|notes?|label|title|id|[_$/].*|x-.*)$/.test(key);
}
