import type { Type } from '@nestjs/common';
import { InputType, ObjectType } from '@nestjs/graphql';
import { isParameters, Parameters, propertiesOf, Property } from './property.js';

const ABSTRACT = { isAbstract: true };

/** A base class with the fields of two inputs, or of two classes of parameters. */
export function IntersectionOf<First extends object, Second extends object>(
  first: Type<First>,
  second: Type<Second>,
): Type<First & Second> {
  return intersect(first, second, isParameters(first) ? Parameters() : InputType(ABSTRACT));
}

/** A base class with the fields of two replies. */
export function ViewIntersectionOf<First extends object, Second extends object>(
  first: Type<First>,
  second: Type<Second>,
): Type<First & Second> {
  return intersect(first, second, ObjectType(ABSTRACT));
}

function intersect<First extends object, Second extends object>(
  first: Type<First>,
  second: Type<Second>,
  decorate: ClassDecorator,
): Type<First & Second> {
  class Intersection {}

  for (const [key, { type, ...options }] of [...propertiesOf(first), ...propertiesOf(second)]) {
    Property(type, options)(Intersection.prototype, key);
  }
  decorate(Intersection);
  return Intersection as Type<First & Second>;
}
