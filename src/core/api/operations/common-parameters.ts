import type { ExecutionContext } from '@nestjs/common';
import { difference, pick } from 'es-toolkit';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { pointerTo } from '../../../domain/rules/refusal.js';
import { dateInput } from '../fields/date.js';
import { nameWithin } from '../fields/named-values.js';
import { parseParameters } from '../fields/parse-dto.js';
import { isParameters, OptionalProperty, propertiesOf } from '../fields/property.js';
import { idOrSlug } from '../fields/reference.js';
import { flag } from '../fields/types.js';
import { Problem } from '../problems/problem.js';
import type { OperationRequest } from './operation-request.js';
import type { Policy } from './policy.js';

export class CommonParameters {
  @OptionalProperty(idOrSlug)
  as?: string;

  @OptionalProperty(dateInput)
  asOf?: StoryDate;

  @OptionalProperty(flag)
  dryRun?: boolean;
}

/** Parses `as`, `asOf` and `dryRun`, and refuses any query parameter that the route does not declare. */
export function parseCommonParameters(
  context: ExecutionContext,
  request: OperationRequest,
  policy: Policy,
): CommonParameters {
  // GraphQL refuses unknown arguments by itself.
  if (request.form === 'typed')
    return parseParameters(CommonParameters, request.parameters, request.form);

  // A misspelt dryRun must not be ignored.
  const known = knownParameters(context, policy, Object.keys(request.parameters));
  const unknown = difference(Object.keys(request.parameters), known);
  if (unknown.length > 0 && !policy.lenient) {
    const errors = unknown.map((name) => ({
      pointer: pointerTo(name),
      detail: `This route has no parameter named ${name}.`,
    }));
    throw Problem.ofFields('invalid-request', errors);
  }
  return parseParameters(CommonParameters, pick(request.parameters, known), request.form);
}

/** Those of a query string's keys that the route declares. */
function knownParameters(
  context: ExecutionContext,
  policy: Policy,
  keys: readonly string[],
): string[] {
  const prototype = context.getClass().prototype as object;
  const method = context.getHandler().name;
  const types = Reflect.getMetadata('design:paramtypes', prototype, method) as unknown[];
  const declared = types.filter(isParameters).flatMap((model) => [...propertiesOf(model)]);
  const common = (['as', 'asOf', 'dryRun'] as const).filter((name) => policy[name]);
  return keys.filter(
    (key) =>
      common.some((name) => name === key) ||
      declared.some(([name, { type }]) =>
        type.hasNames ? nameWithin(name, key) !== undefined : name === key,
      ),
  );
}
