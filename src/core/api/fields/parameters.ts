import type { Type } from '@nestjs/common';
import { ArgsType } from '@nestjs/graphql';
import { propertiesOf } from './property.js';
import { readModel } from './read-model.js';
import { assertStorable } from './storable.js';

const PARAMETERS = Symbol('parameters');

/** Marks a class that is a REST query string and a GraphQL field's arguments alike. */
export function Parameters(): ClassDecorator {
  return (model) => {
    Reflect.defineMetadata(PARAMETERS, true, model);
    ArgsType()(model);
  };
}

export function isParameters(model: unknown): model is Type<object> {
  return typeof model === 'function' && Reflect.hasMetadata(PARAMETERS, model);
}

/** Reads the parameters that `model` declares, and leaves the rest to others. */
export function readParameters<Model extends object>(
  model: Type<Model>,
  sent: Readonly<Record<string, unknown>>,
  form: 'text' | 'typed',
): Model {
  const own = [...propertiesOf(model)].flatMap(([key, { type }]) => {
    const value = sent[key];
    if (value === undefined || value === null) return [];
    const asText = form === 'text' && typeof value === 'string';
    return [[key, asText && type.fromText ? type.fromText(value) : value]];
  });
  const values: unknown = Object.fromEntries(own);
  assertStorable(values);
  return readModel(model, values);
}
