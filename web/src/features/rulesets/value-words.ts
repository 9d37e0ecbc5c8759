import { isPlainObject, upperFirst } from 'es-toolkit';
import { isReference } from '../../forms/form-values';
import { formatNumber } from '../../text/words';
import { labelOf, membersOf, schemaOfMember, type JsonSchema } from './json-schema';

/** Whether a value says nothing: zero, false, or an empty text, list or object. */
export function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isPlainObject(value) ? Object.values(value).every(isBlank) : !value;
}

/** What to call a member: a trait as it was typed, and a field by its title. */
export function nameMember(key: string, parent: JsonSchema, labels: object): string {
  if (parent.type === 'object' && !parent.properties) return upperFirst(key);
  return schemaOfMember(parent, key).title ?? labelOf(key, labels);
}

/** Any value of a ruleset's in one line. The schema may be empty. */
export function toWords(value: unknown, schema: JsonSchema, labels: object): string {
  if (isReference(value)) return value.name;
  if (typeof value === 'number') return formatNumber(value) + (schema['x-unit'] ?? '');
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  // A text that the schema lets a user type keeps its spelling.
  if (typeof value === 'string')
    return schema.type === 'string' && !schema.enum ? upperFirst(value) : labelOf(value, labels);
  if (Array.isArray(value)) {
    const items = value.map((item) => toWords(item, schemaOfMember(schema, ''), labels));
    return items.join(value.some(isPlainObject) ? '; ' : ', ');
  }
  return membersOf(value)
    .filter(([, member]) => !isBlank(member))
    .map(([key, member]) => {
      const name = nameMember(key, schema, labels);
      const words = toWords(member, schemaOfMember(schema, key), labels);
      if (member === true) return name;
      return typeof member === 'number' ? `${name} ${words}` : `${name}: ${words}`;
    })
    .join(' · ');
}
