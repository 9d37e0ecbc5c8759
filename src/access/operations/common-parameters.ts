import type { ExecutionContext } from '@nestjs/common';
import type { StoryDate } from '../../dates/story-date.js';
import { typedDate } from '../../platform/fields/date.js';
import { isParameters, readParameters } from '../../platform/fields/parameters.js';
import { propertiesOf, Property } from '../../platform/fields/property.js';
import { flag } from '../../platform/fields/types.js';
import { Problem } from '../../platform/problems/problem.js';
import { pointerTo } from '../../rules/refusal.js';
import type { Call } from './call.js';
import type { Policy } from './policy.js';

class CommonParameters {
  @Property(typedDate, { optional: true })
  asOf?: StoryDate;

  @Property(flag, { optional: true })
  dryRun?: boolean;
}

/** Reads the parameters that belong to the scope, and refuses any that nobody will read. */
export function readCommonParameters(
  context: ExecutionContext,
  call: Call,
  policy: Policy,
): CommonParameters {
  // A misspelt dryRun must not be ignored. GraphQL refuses unknown arguments by itself.
  const sent = call.form === 'text' ? Object.keys(call.parameters) : [];
  const unknown = sent.length > 0 ? sent.filter(isUnknownTo(context, policy)) : [];
  if (unknown.length > 0) {
    const errors = unknown.map((name) => ({
      pointer: pointerTo(name),
      detail: `This route has no parameter named ${name}.`,
    }));
    throw Problem.ofFields('invalid-request', errors);
  }
  return readParameters(CommonParameters, call.parameters, call.form);
}

function isUnknownTo(context: ExecutionContext, policy: Policy): (name: string) => boolean {
  const prototype = context.getClass().prototype as object;
  const types = Reflect.getMetadata(
    'design:paramtypes',
    prototype,
    context.getHandler().name,
  ) as unknown[];
  const known = [
    ...types.filter(isParameters).flatMap((model) => [...propertiesOf(model).keys()]),
    ...(['asOf', 'dryRun'] as const).filter((name) => policy[name]),
  ];
  return (name) => !known.includes(name);
}
