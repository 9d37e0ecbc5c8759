import type { Type } from '@nestjs/common';
import { validateSync } from 'class-validator';
import { partition } from 'es-toolkit';
import { isJsonObject, type JsonObject } from '../../../domain/json/json-object.js';
import { pointerTo, type Flaw } from '../../../domain/rules/refusal.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';
import { collectNamedValues } from './named-values.js';
import {
  InvalidValueError,
  propertiesOf,
  type FieldType,
  type PropertyOptions,
} from './property.js';
import { assertStorable } from './storable.js';

type Properties = ReturnType<typeof propertiesOf>;

const MAX_FLAWS = 50;

/**
 * Builds and validates a DTO, or throws a `Problem` that lists every flaw. class-transformer is not
 * used: it reads a key named "constructor" as a type, and Nest's pipe silently deletes such keys.
 */
export function parseDto<Model extends object>(model: Type<Model>, sent: unknown): Model {
  const flaws: Flaw[] = [];
  const instance = buildDto(model, sent, [], flaws);
  if (flaws.length > 0) throw Problem.ofFields('invalid-request', flaws.slice(0, MAX_FLAWS));
  return instance as Model;
}

function buildDto(model: Type<object>, sent: unknown, path: PropertyKey[], flaws: Flaw[]): unknown {
  if (!isJsonObject(sent)) {
    flaws.push({ pointer: pointerTo(...path), detail: 'This must be a JSON object.' });
    return sent;
  }
  const properties = propertiesOf(model);
  const instance = new model() as Record<string, unknown>;
  for (const [key, value] of Object.entries(collectRestField(properties, sent))) {
    const at = [...path, key];
    const declared = properties.get(key);
    if (!declared)
      flaws.push({ pointer: pointerTo(...at), detail: `There is no field named ${key}.` });
    else if (!isOmitted(declared, value))
      instance[key] = value === null ? null : parseField(declared.type, value, at, flaws);
  }
  for (const { property, constraints = {} } of validateSync(instance, { stopAtFirstError: true })) {
    const [message = 'This is not valid'] = Object.values(constraints);
    flaws.push({ pointer: pointerTo(...path, property), detail: `${message}.` });
  }
  return instance;
}

// Generated clients send null for every optional field that they were not given.
function isOmitted({ optional, nullable, patch }: PropertyOptions, value: unknown): boolean {
  return value === undefined || (value === null && optional === true && !nullable && !patch);
}

function collectRestField(properties: Properties, sent: JsonObject): JsonObject {
  const [rest] = [...properties].find(([, options]) => options.rest) ?? [];
  const [declared, undeclared] = partition(Object.entries(sent), ([key]) => properties.has(key));
  const stated = rest === undefined ? undefined : (sent[rest] ?? {});
  if (rest === undefined || undeclared.length === 0 || !isJsonObject(stated)) return sent;
  const [duplicate] = undeclared.find(([key]) => Object.hasOwn(stated, key)) ?? [];
  if (duplicate !== undefined)
    throw Problem.ofField('invalid-request', pointerTo(duplicate), `It is also in "${rest}".`);
  const collected = { ...stated, ...Object.fromEntries(undeclared) };
  return { ...Object.fromEntries(declared), [rest]: collected };
}

function parseField(type: FieldType, sent: unknown, path: PropertyKey[], flaws: Flaw[]): unknown {
  const { item, model } = type;
  if (item) {
    // The list's own validators refuse a value that is no array or is too long.
    if (!Array.isArray(sent) || sent.length > (type.openapi.maxItems ?? LIMITS.listLength))
      return sent;
    return sent.map((value, index) => parseField(item, value, [...path, index], flaws));
  }
  try {
    const value = type.read ? type.read(sent) : sent;
    return model ? buildDto(model(), value, path, flaws) : value;
  } catch (error) {
    if (!(error instanceof InvalidValueError)) throw error;
    flaws.push({ pointer: pointerTo(...path), detail: error.message });
    return sent;
  }
}

/** Parses the parameters that `model` declares, and ignores any others. */
export function parseParameters<Model extends object>(
  model: Type<Model>,
  sent: Readonly<Record<string, unknown>>,
  form: 'text' | 'typed',
): Model {
  const declared = [...propertiesOf(model)].flatMap(([key, { type }]) => {
    const value = form === 'text' && type.hasNames ? collectNamedValues(key, sent) : sent[key];
    if (value === undefined || value === null) return [];
    return [[key, form === 'text' ? readQueryValue(type, value) : value]];
  });
  const values: unknown = Object.fromEntries(declared);
  assertStorable(values);
  return parseDto(model, values);
}

/** A parameter that is repeated arrives as an array, which only a list accepts. */
function readQueryValue({ fromText, item }: FieldType, sent: unknown): unknown {
  const read = (value: unknown): unknown =>
    fromText && typeof value === 'string' ? fromText(value) : value;
  return item && Array.isArray(sent) ? sent.flatMap(read) : read(sent);
}
