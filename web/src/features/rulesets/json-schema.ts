import { isPlainObject, mapValues, upperFirst } from 'es-toolkit';
import { toLabel } from '../../text/words';

/** The part of JSON Schema that the rulesets use, with their hints for laying it out. */
export interface JsonSchema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  propertyNames?: JsonSchema;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  'x-labels'?: Record<string, string>;
  'x-character'?: boolean;
  'x-dots'?: number;
  'x-unit'?: string;
  'x-track'?: string[];
  'x-in-play'?: boolean;
  'x-suggestions'?: string[];
  'x-names-from'?: string[];
  'x-pools'?: { title: string; value: string; max: string }[];
}

export type Kind = 'choice' | 'flag' | 'number' | 'text' | 'list' | 'group' | 'map' | 'other';

const KINDS = new Map<unknown, Kind>([
  ['boolean', 'flag'],
  ['integer', 'number'],
  ['number', 'number'],
  ['string', 'text'],
  ['array', 'list'],
]);

/** Deeper references, which only a recursive schema has, are left as they are. */
const MAX_REFERENCE_DEPTH = 3;

/** The schema with its references resolved, null taken out of its unions, and dots and units handed down to the numbers. */
export function toPlainSchema(whole: object): JsonSchema {
  const root = whole as JsonSchema;
  const simplify = (schema: JsonSchema, depth: number, parent: JsonSchema = {}): JsonSchema => {
    const { $ref, anyOf, oneOf, ...own } = schema;
    const target = $ref === '#' ? root : root.$defs?.[$ref?.split('/').at(-1) ?? ''];
    if (target && depth < MAX_REFERENCE_DEPTH)
      return simplify({ ...target, ...own }, depth + 1, parent);
    const options = (anyOf ?? oneOf)?.filter(({ type }) => type !== 'null');
    if (options?.length === 1) return simplify({ ...options[0], ...own }, depth, parent);
    if (options?.every((option) => option.enum ?? 'const' in option))
      return { ...own, enum: options.flatMap((option) => option.enum ?? [option.const]) };

    const { type, properties, items, additionalProperties: values } = own;
    const { 'x-dots': dots, 'x-unit': unit } = { ...parent, ...own };
    const inherited = { 'x-dots': dots, 'x-unit': unit };
    const inner = (part: JsonSchema): JsonSchema => simplify(part, depth, inherited);
    return {
      ...own,
      type: Array.isArray(type) ? type.find((one) => one !== 'null') : type,
      enum: 'const' in own ? [own.const] : own.enum,
      ...inherited,
      properties: properties && mapValues(properties, inner),
      items: items && inner(items),
      additionalProperties: typeof values === 'object' ? inner(values) : values,
    };
  };
  return simplify(root, 0);
}

export function kindOf(schema: JsonSchema): Kind {
  if (schema.enum) return 'choice';
  if (schema.type === 'object') return schema.properties ? 'group' : 'map';
  return KINDS.get(schema.type) ?? 'other';
}

export function fieldsOf(schema: object): [string, JsonSchema][] {
  return Object.entries((schema as JsonSchema).properties ?? {});
}

/** The schema of a group's field, of a map's value or of a list's item. */
export function schemaOfMember(schema: JsonSchema, key: string): JsonSchema {
  const { properties, items, additionalProperties: values } = schema;
  const member = memberOf(properties, key) ?? items ?? values;
  return isPlainObject(member) ? member : {};
}

/** Reads only own members, since a trait may be named "constructor". */
export function memberOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? (value as Record<string, unknown>)[key]
    : undefined;
}

export function membersOf(value: unknown): [string, unknown][] {
  return isPlainObject(value) ? Object.entries<unknown>(value) : [];
}

/** A copy with one member set, or removed if `member` is undefined. */
export function withMember(value: unknown, key: string, member: unknown): Record<string, unknown> {
  const members = new Map(membersOf(value));
  if (member === undefined) members.delete(key);
  else members.set(key, member);
  return Object.fromEntries(members);
}

/** A key or a value in words. One that is not an identifier, such as 15/10/5, is left as it is. */
export function labelOf(value: unknown, labels?: object): string {
  const text = String(value);
  const stated = memberOf(labels, text);
  if (typeof stated === 'string') return stated;
  return /^[a-z][\w-]*$/.test(text) ? toLabel(text) : text;
}

export function titleOf(key: string, schema: JsonSchema): string {
  return schema.title ?? labelOf(key);
}

/** A description for a user: without a leading rule id, or how the API names a character. */
export function descriptionOf({ description, ...schema }: JsonSchema): string | undefined {
  if (!description || (schema['x-character'] && description.includes('slug'))) return undefined;
  return toPlainText(description.replace(/^[A-Z]\d+: /, ''));
}

/** A ruleset's sentence, with each key that it quotes as code put in words. */
export function toPlainText(text: string): string {
  return upperFirst(text.replace(/`([^`]+)`/g, (_all, key: string) => `“${labelOf(key)}”`));
}
