import { toMatchKey } from '../../domain/annotations.js';
import { isJsonObject } from '../../domain/json/json-object.js';
import { LIMITS } from '../../platform/limits.js';
import { json } from '../api/fields/containers.js';
import { InvalidValueError, type FieldType } from '../api/fields/property.js';
import { line } from '../api/fields/types.js';

const VALUE_TYPES = [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }];

export const fieldName = line(LIMITS.fieldNameLength);

export const fieldsOutput: FieldType = {
  ...json,
  openapi: { type: Object, additionalProperties: { oneOf: VALUE_TYPES } },
};

/** The number of fields is limited by `patchAnnotations`, since a request may also remove some. */
export const fieldsInput: FieldType = {
  ...json,
  openapi: { type: Object, additionalProperties: { oneOf: [...VALUE_TYPES, { type: 'null' }] } },
  read(sent) {
    if (!isJsonObject(sent)) return sent;
    const fields = Object.entries(sent).map(([name, value]) => [name.trim(), value] as const);
    const flaw = findFlawInFields(fields);
    if (flaw) throw new InvalidValueError(flaw);
    return Object.fromEntries(fields);
  },
};

/** Says why these names and values cannot be set as fields, if they cannot. */
export function findFlawInFields(
  fields: readonly (readonly [string, unknown])[],
): string | undefined {
  // Enough to remove every field and set as many others.
  if (fields.length > 2 * LIMITS.fields)
    return `A record may have at most ${LIMITS.fields} fields.`;
  const names = new Map<string, string>();
  for (const [name, value] of fields) {
    if (!isFieldName(name))
      return `A field's name is one line of at most ${LIMITS.fieldNameLength} characters, and is not blank or __proto__.`;
    if (value !== null && !isFieldValue(value))
      return `The field "${name}" must be a number, true, false, or text of at most ${LIMITS.fieldValueLength} characters.`;
    const key = toMatchKey(name);
    if (names.has(key)) return `"${names.get(key)}" and "${name}" are one field. Give it once.`;
    names.set(key, name);
  }
  return undefined;
}

function isFieldName(name: string): boolean {
  const isLine = name.length <= LIMITS.fieldNameLength && /^\P{Cc}+$/u.test(name);
  return isLine && name !== '__proto__' && toMatchKey(name) !== '';
}

function isFieldValue(value: unknown): boolean {
  if (typeof value === 'string') return value.length <= LIMITS.fieldValueLength;
  return typeof value === 'boolean' || Number.isFinite(value);
}
