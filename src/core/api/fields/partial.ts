import type { Type } from '@nestjs/common';
import { InputType } from '@nestjs/graphql';
import { OptionalProperty, propertiesOf } from './property.js';

type Merged<Models extends readonly Type<object>[]> = Models extends readonly [
  Type<infer First>,
  ...infer Rest extends readonly Type<object>[],
]
  ? First & Merged<Rest>
  : unknown;

/** A base class for a PATCH body: the fields of all the given models, each optional. */
export function PartialOf<const Models extends readonly Type<object>[]>(
  ...models: Models
): Type<Partial<Merged<Models>>> {
  @InputType({ isAbstract: true })
  class Patch {}

  const fields = new Map(models.flatMap((model) => [...propertiesOf(model)]));
  for (const [key, { type, ...options }] of fields) {
    OptionalProperty(type.inPatch ?? type, { ...options, patch: true })(Patch.prototype, key);
  }
  return Patch;
}
