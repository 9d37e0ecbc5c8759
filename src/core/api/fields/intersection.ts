import type { Type } from '@nestjs/common';
import { InputType } from '@nestjs/graphql';
import { isParameters, Parameters, propertiesOf, Property } from './property.js';

/** A base class with the fields of two inputs, or of two classes of parameters. */
export function IntersectionOf<First extends object, Second extends object>(
  first: Type<First>,
  second: Type<Second>,
): Type<First & Second> {
  class Intersection {}

  for (const [key, { type, ...options }] of [...propertiesOf(first), ...propertiesOf(second)]) {
    Property(type, options)(Intersection.prototype, key);
  }
  (isParameters(first) ? Parameters() : InputType({ isAbstract: true }))(Intersection);
  return Intersection as Type<First & Second>;
}
