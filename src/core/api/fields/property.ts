import type { Type } from '@nestjs/common';
import { ArgsType, Field, type FieldMiddleware, type ReturnTypeFunc } from '@nestjs/graphql';
import { ApiExtraModels, ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { IsDefined, ValidateIf, type ValidationOptions } from 'class-validator';

/** Describes one type of value to OpenAPI, GraphQL and the validator. */
export interface FieldType {
  readonly openapi: ApiPropertyOptions;
  readonly graphql: ReturnTypeFunc;
  readonly middleware?: FieldMiddleware;
  readonly checks?: (options: ValidationOptions) => PropertyDecorator[];
  /** Converts the value that was sent for the service. May throw an `InvalidValueError`. */
  readonly read?: (sent: unknown) => unknown;
  /** Converts a query string's text into the value that JSON would have carried. */
  readonly fromText?: (sent: string) => unknown;
  readonly model?: () => Type<object>;
  readonly item?: FieldType;
  /** The type that the field has in the body of a PATCH, if it is another. */
  readonly inPatch?: FieldType;
  /** In a query string, each item has a key of its own: see `namedValues`. */
  readonly hasNames?: boolean;
}

export interface PropertyOptions {
  readonly description?: string;
  readonly example?: unknown;
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** A field of a PATCH body. There, null is refused unless the field is nullable. */
  readonly patch?: boolean;
  /** The field also collects every property that the class does not declare. */
  readonly rest?: boolean;
  /** The field's name in GraphQL, if Relay's conventions give it a different one. */
  readonly graphqlName?: string;
}

export interface DeclaredProperty extends PropertyOptions {
  readonly type: FieldType;
}

/** Says what is wrong with one value. `parseDto` adds the path to the field. */
export class InvalidValueError extends Error {}

const declarations = new WeakMap<object, Map<string, DeclaredProperty>>();

/** Declares a field once for OpenAPI, GraphQL and validation, so that they cannot drift apart. */
export function Property(type: FieldType, options: PropertyOptions = {}): PropertyDecorator {
  const { description, example, optional = false, nullable = false, graphqlName } = options;
  const decorators = [
    ApiProperty({
      // A `oneOf` has no type, and a field that `PartialOf` declares has none for Swagger to infer.
      ...('oneOf' in type.openapi && { type: Object }),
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
  const { openapi, model } = type.item ?? type;
  return (prototype, key) => {
    // Swagger does not follow a reference within a `oneOf`, and would leave its schema out.
    if (model && 'oneOf' in openapi) ApiExtraModels(model())(prototype.constructor);
    const properties = declarations.get(prototype) ?? new Map(propertiesOf(prototype.constructor));
    declarations.set(prototype, properties.set(String(key), { ...options, type }));
    for (const decorate of decorators) decorate(prototype, key);
  };
}

/** A `Property` that may be left out. */
export function OptionalProperty(type: FieldType, options?: PropertyOptions): PropertyDecorator {
  return Property(type, { ...options, optional: true });
}

/** A class's declared fields, including inherited ones. */
export function propertiesOf(model: { prototype: unknown }): ReadonlyMap<string, DeclaredProperty> {
  for (let prototype = model.prototype; prototype; prototype = Object.getPrototypeOf(prototype)) {
    const found = declarations.get(prototype);
    if (found) return found;
  }
  return new Map();
}

const PARAMETERS = Symbol('parameters');

/** Marks a class that serves both as a REST query string and as a GraphQL field's arguments. */
export function Parameters(): ClassDecorator {
  return (model) => {
    Reflect.defineMetadata(PARAMETERS, true, model);
    ArgsType()(model);
  };
}

export function isParameters(model: unknown): model is Type<object> {
  return typeof model === 'function' && Reflect.hasMetadata(PARAMETERS, model);
}
