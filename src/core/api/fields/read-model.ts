import type { Type } from '@nestjs/common';
import { validateSync } from 'class-validator';
import { pointerTo, type Flaw } from '../../../domain/rules/refusal.js';
import { isJsonObject, type JsonObject } from '../../../domain/rules/sheets/merge-patch.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';
import { InvalidValueError, propertiesOf, type Declared, type FieldType } from './property.js';

const MAX_FLAWS = 50;

/**
 * Builds and validates a DTO, or refuses it with every flaw. class-transformer is not used: it
 * reads a key named "constructor" as a type, and Nest's pipe deletes such keys without a word.
 */
export function readModel<Model extends object>(model: Type<Model>, sent: unknown): Model {
  const flaws: Flaw[] = [];
  const instance = build(model, sent, [], flaws);
  if (flaws.length > 0) throw Problem.ofFields('invalid-request', flaws.slice(0, MAX_FLAWS));
  return instance as Model;
}

function build(model: Type<object>, sent: unknown, path: PropertyKey[], flaws: Flaw[]): unknown {
  if (!isJsonObject(sent)) {
    flaws.push({ pointer: pointerTo(...path), detail: 'This must be a JSON object.' });
    return sent;
  }
  const properties = propertiesOf(model);
  const instance = new model() as Record<string, unknown>;
  for (const [key, value] of Object.entries(withRestGathered(properties, sent))) {
    const at = [...path, key];
    const declared = properties.get(key);
    if (!declared)
      flaws.push({ pointer: pointerTo(...at), detail: `There is no field named ${key}.` });
    else if (!isLeftOut(declared, value))
      instance[key] = value === null ? null : read(declared.type, value, at, flaws);
  }
  for (const { property, constraints = {} } of validateSync(instance, { stopAtFirstError: true })) {
    const [message = 'This is not valid'] = Object.values(constraints);
    flaws.push({ pointer: pointerTo(...path, property), detail: `${message}.` });
  }
  return instance;
}

// Generated clients send null for whatever they were not given.
function isLeftOut({ optional, nullable, patch }: Declared, value: unknown): boolean {
  return value === undefined || (value === null && optional === true && !nullable && !patch);
}

function withRestGathered(properties: ReadonlyMap<string, Declared>, sent: JsonObject): JsonObject {
  const [rest] = [...properties].find(([, options]) => options.rest) ?? [];
  const loose = Object.entries(sent).filter(([key]) => !properties.has(key));
  const stated = rest === undefined ? undefined : (sent[rest] ?? {});
  if (rest === undefined || loose.length === 0 || !isJsonObject(stated)) return sent;
  const [twice] = loose.find(([key]) => Object.hasOwn(stated, key)) ?? [];
  if (twice !== undefined)
    throw Problem.ofField('invalid-request', pointerTo(twice), `It is also in "${rest}".`);
  const declared = Object.entries(sent).filter(([key]) => properties.has(key));
  return { ...Object.fromEntries(declared), [rest]: { ...stated, ...Object.fromEntries(loose) } };
}

function read(type: FieldType, sent: unknown, path: PropertyKey[], flaws: Flaw[]): unknown {
  const { item, model } = type;
  if (item) {
    // Anything else is left for the list's own checks to refuse.
    if (!Array.isArray(sent) || sent.length > LIMITS.listLength) return sent;
    return sent.map((value, index) => read(item, value, [...path, index], flaws));
  }
  try {
    const value = type.read ? type.read(sent) : sent;
    return model ? build(model(), value, path, flaws) : value;
  } catch (error) {
    if (!(error instanceof InvalidValueError)) throw error;
    flaws.push({ pointer: pointerTo(...path), detail: error.message });
    return sent;
  }
}
