import type { Type } from '@nestjs/common';
import { Field, type FieldMiddleware, type ReturnTypeFunc } from '@nestjs/graphql';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { IsDefined, ValidateIf, type ValidationOptions } from 'class-validator';

/** One kind of value, as OpenAPI, GraphQL and the validator each need to know it. */
export interface FieldType {
  readonly openapi: ApiPropertyOptions;
  readonly graphql: ReturnTypeFunc;
  readonly middleware?: FieldMiddleware;
  readonly checks?: (options: ValidationOptions) => PropertyDecorator[];
  /** Turns what was sent into what the service gets. It may throw a `Malformed`. */
  readonly read?: (sent: unknown) => unknown;
  /** The same for a query string, where everything is text. */
  readonly fromText?: (sent: string) => unknown;
  readonly model?: () => Type<object>;
  readonly item?: FieldType;
}

export interface PropertyOptions {
  readonly description?: string;
  readonly example?: unknown;
  /** It may be left out. */
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** In a PATCH, where null would seem to clear it, and so is refused unless it does. */
  readonly patch?: boolean;
  /** It also takes every field that the class does not declare. */
  readonly rest?: boolean;
  /** Where Relay has its own name for it. */
  readonly graphqlName?: string;
}

export interface Declared extends PropertyOptions {
  readonly type: FieldType;
}

/** Says what is wrong with one value; the pipe adds where. */
export class InvalidValueError extends Error {}

const declarations = new WeakMap<object, Map<string, Declared>>();

/** Declares a field once for OpenAPI, GraphQL and validation, so that they cannot drift apart. */
export function Property(type: FieldType, options: PropertyOptions = {}): PropertyDecorator {
  const { description, example, optional = false, nullable = false, graphqlName } = options;
  const decorators = [
    ApiProperty({
      ...type.openapi,
      ...(description && { description }),
      ...(example !== undefined && { example }),
      ...(nullable && { nullable }),
      required: !optional,
    } as ApiPropertyOptions),
    Field(type.graphql, {
      name: graphqlName,
      description,
      nullable: optional || nullable,
      middleware: type.middleware && [type.middleware],
    }),
    ValidateIf((_owner, value) => !(value === undefined ? optional : value === null && nullable)),
    IsDefined({ message: optional ? '$property cannot be null' : '$property is required' }),
    ...(type.checks?.({}) ?? []),
  ];
  return (prototype, key) => {
    const own = declarations.get(prototype) ?? new Map(propertiesOf(prototype.constructor));
    declarations.set(prototype, own.set(String(key), { ...options, type }));
    for (const decorate of decorators) decorate(prototype, key);
  };
}

/** A class's declared fields, with those that it inherits. */
export function propertiesOf(model: { prototype: unknown }): ReadonlyMap<string, Declared> {
  for (let at = model.prototype; at; at = Object.getPrototypeOf(at)) {
    const found = declarations.get(at);
    if (found) return found;
  }
  return new Map();
}
