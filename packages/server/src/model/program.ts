import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from './limits.js';
import { Name, orNull, Pause, Retries } from './schema.js';
import { Statements } from './statement.js';

export const Program = Type.Object({
  name: Name,
  body: Statements,
  parallel: Type.Optional(Type.Boolean()),
  onFailure: Type.Optional(
    Type.Object(
      {
        retries: Type.Optional(Retries),
        retryDelay: Type.Optional(Pause),
        abort: Type.Optional(Type.Boolean()),
        alarm: Type.Optional(Type.Boolean()),
      },
      { additionalProperties: false },
    ),
  ),
});
export type Program = Static<typeof Program>;

export const Variable = Type.Object({
  name: Name,
  value: Type.Optional(Type.Unknown()),
  type: Type.Optional(orNull(Type.String({ maxLength: LIMITS.nameLength }))),
});
export type Variable = Static<typeof Variable>;
