import type { Type } from '@nestjs/common';
import { ArgsType } from '@nestjs/graphql';
import { propertiesOf } from './property.js';
import { parseDto } from './parse-dto.js';
import { assertStorable } from './storable.js';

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

/** Parses the parameters that `model` declares, and ignores any others. */
export function parseParameters<Model extends object>(
  model: Type<Model>,
  sent: Readonly<Record<string, unknown>>,
  form: 'text' | 'typed',
): Model {
  const declared = [...propertiesOf(model)].flatMap(([key, { type }]) => {
    const value = sent[key];
    if (value === undefined || value === null) return [];
    const asText = form === 'text' && typeof value === 'string';
    return [[key, asText && type.fromText ? type.fromText(value) : value]];
  });
  const values: unknown = Object.fromEntries(declared);
  assertStorable(values);
  return parseDto(model, values);
}
