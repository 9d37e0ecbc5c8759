import { isEqual } from 'es-toolkit/predicate';
import { lowerCase, upperFirst } from 'es-toolkit/string';
import { z } from 'zod';
import { isJsonObject } from '../../json/json-object.js';
import type { Sheet } from '../character-state.js';
import type { Options } from '../options.js';
import { isNamedList } from './patches.js';
import type { SheetRules } from './sheet-rules.js';

/** The parts of a ruleset that say what its sheet's fields are called, and who may know them. */
export type SheetWording = Pick<SheetRules<Sheet, Options>, 'sheet' | 'fieldNames' | 'redact'>;

/** A difference between two sheets. A value is undefined where the sheet has none. */
export interface FieldChange {
  /** What to call the field aloud: "temporary Quickening", "Melee". */
  readonly name: string;
  readonly before: unknown;
  readonly after: unknown;
}

/** A key of a sheet, and whether it is a name that a user chose, as a trait's or a sword's is. */
interface Key {
  readonly key: string;
  readonly chosen: boolean;
}

const QUALIFIERS = new Map([
  ['permanent', 'permanent'],
  ['temporary', 'temporary'],
  ['current', 'current'],
  ['max', 'maximum'],
]);

/** Puts each difference between two sheets in words. Players may not hear the `hidden` ones. */
export function describeChanges(
  ruleset: SheetWording,
  [before, after]: readonly [Sheet, Sheet],
  describe: (change: FieldChange) => string | string[],
): { open: string[]; hidden: string[] } {
  const describeAll = (was: Sheet, now: Sheet): string[] =>
    findChanges(ruleset, ruleset.sheet, [was, now], []).flatMap(describe);
  const all = describeAll(before, after);
  if (!ruleset.redact) return { open: all, hidden: [] };
  const open = describeAll(ruleset.redact(before), ruleset.redact(after));
  const told = new Set(open);
  return { open, hidden: all.filter((text) => !told.has(text)) };
}

/** A pool's name as a Storyteller would say it: "temporary Quickening", "spark". */
export function namePool({ sheet, fieldNames }: SheetWording, pool: string): string {
  const toPath = (...keys: string[]): Key[] => keys.map((key) => ({ key, chosen: false }));
  const stated =
    (schemaOfMember(sheet, pool) && nameField(fieldNames, toPath(pool))) ||
    (schemaOfMember(sheet.shape.quickening, pool) &&
      nameField(fieldNames, toPath('quickening', pool)));
  return typeof stated === 'string' ? stated : `${lowerCase(pool)} Quickening`;
}

// A list whose items have names is compared item by item, as a map of traits is.
function findChanges(
  ruleset: SheetWording,
  schema: unknown,
  [before, after]: readonly [unknown, unknown],
  path: readonly Key[],
): FieldChange[] {
  if (isEqual(before, after)) return [];
  const name = nameField(ruleset.fieldNames, path);
  if (name === null) return [];
  const isNewItem = before === undefined && path.at(-1)?.chosen;
  const [was, now] = [toMembers(before ?? {}), toMembers(after)];
  if (isNewItem || !was || !now) return [{ name, before, after }];
  const inner = unwrap(schema);
  const chosen = !(inner instanceof z.ZodObject);
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((key) =>
    findChanges(
      ruleset,
      schemaOfMember(inner, key),
      [was.get(key) ?? undefined, now.get(key) ?? undefined],
      [...path, { key, chosen }],
    ),
  );
}

function toMembers(value: unknown): Map<string, unknown> | undefined {
  if (isJsonObject(value)) return new Map(Object.entries(value));
  if (!isNamedList(value)) return undefined;
  const members = new Map<string, unknown>();
  for (const { name, ...item } of value) {
    let key = name;
    for (let number = 2; members.has(key); number++) key = `${name} (${number})`;
    members.set(key, item);
  }
  return members;
}

function unwrap(schema: unknown): unknown {
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}

function schemaOfMember(schema: unknown, key: string): unknown {
  if (schema instanceof z.ZodObject) return schema.shape[key];
  if (schema instanceof z.ZodArray) return schema.element;
  return schema instanceof z.ZodRecord ? schema.valueType : undefined;
}

function nameField(names: SheetWording['fieldNames'] = {}, path: readonly Key[]): string | null {
  const pattern = path.map(({ key, chosen }) => (chosen ? '*' : key)).join('.');
  const stated = Object.hasOwn(names, pattern) ? names[pattern] : undefined;
  const own = path.findLast(({ chosen }) => chosen)?.key ?? '';
  if (stated !== undefined) return stated && stated.replace('*', () => upperFirst(own));

  const [last, parent] = [path.at(-1), path.at(-2)];
  if (!last) return 'the sheet';
  const [field, group] = [toWords(last), parent && toWords(parent)];
  if (last.chosen || !group) return field;
  if (parent?.key === 'attributes' || parent?.key === 'abilities') return upperFirst(field);
  if (parent?.chosen) return `${field} of ${group}`;
  const qualifier = QUALIFIERS.get(last.key);
  return qualifier ? `${qualifier} ${group}` : `${group} ${field}`;
}

function toWords({ key, chosen }: Key): string {
  if (chosen) return upperFirst(key);
  return lowerCase(key).replace(/\b(?:quickening|willpower)\b/g, upperFirst);
}
