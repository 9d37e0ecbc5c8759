import { isEqual, isPlainObject, uniq, upperFirst } from 'es-toolkit';
import type { Schemas } from '../../api/types';
import { memberOf, membersOf, schemaOfMember, type JsonSchema } from '../rulesets/json-schema';
import { nameMember, toWords } from '../rulesets/value-words';

/** One value of a sheet that changes, in words. */
export interface ChangeLine {
  name: string;
  before: string;
  after: string;
  /** Zero unless both values are numbers. */
  gain: number;
}

/** What a ruleset says of its sheet: the plain schema, and the words for its keys and values. */
export interface SheetWording {
  schema: JsonSchema;
  labels: object;
}

export const QUALIFIERS = new Map([
  ['permanent', 'Permanent'],
  ['temporary', 'Temporary'],
  ['current', 'Current'],
  ['max', 'Maximum'],
]);

/** The groups of a sheet whose members need no group before their names. */
const TRAIT_GROUPS = new Set(['attributes', 'abilities']);

/** A change as lines. A list of named things, such as swords, gets one for each value in it that differs. */
export function describeChange(
  { field, before, after }: Omit<Schemas['Change'], 'character'>,
  { schema: sheet, labels }: SheetWording,
): ChangeLine[] {
  const describe = (keys: string[], was: unknown, now: unknown): ChangeLine[] => {
    if (isEqual(was, now)) return [];
    const [old, next] = [toMembers(was), toMembers(now)];
    if (old && next) {
      return uniq([...next.keys(), ...old.keys()]).flatMap((key) =>
        describe([...keys, key], old.get(key), next.get(key)),
      );
    }
    let schema = sheet;
    const names = keys.map((key) => {
      const name = schema.type === 'array' ? upperFirst(key) : nameMember(key, schema, labels);
      schema = schemaOfMember(schema, key);
      return name;
    });
    const format = (value: unknown): string => toWords(value, schema, labels) || 'None';
    const gain = typeof was === 'number' && typeof now === 'number' ? now - was : 0;
    return [{ name: joinNames(keys, names), before: format(was), after: format(now), gain }];
  };
  return describe(field.split('.'), before, after);
}

function toMembers(value: unknown): Map<string, unknown> | undefined {
  if (isPlainObject(value)) return new Map(membersOf(value));
  if (!Array.isArray(value)) return undefined;
  const items = new Map(value.map((item: unknown) => [memberOf(item, 'name'), item]));
  const isNamed = [...items.keys()].every((name) => typeof name === 'string');
  return isNamed && items.size === value.length ? (items as Map<string, unknown>) : undefined;
}

/** `quickening.temporary` gives "Temporary Quickening", and `backgrounds.Resources` "Backgrounds: Resources". */
function joinNames(keys: string[], names: string[]): string {
  const qualifier = keys.length > 1 && QUALIFIERS.get(keys.at(-1) ?? '');
  if (qualifier) return `${qualifier} ${joinNames(keys.slice(0, -1), names.slice(0, -1))}`;
  const [group = '', ...members] = names;
  if (members.length === 0) return group;
  return TRAIT_GROUPS.has(keys[0] ?? '') ? members.join(', ') : `${group}: ${members.join(', ')}`;
}
