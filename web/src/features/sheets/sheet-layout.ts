import { isPlainObject, uniq } from 'es-toolkit';
import {
  fieldsOf,
  kindOf,
  memberOf,
  membersOf,
  schemaOfMember,
  type JsonSchema,
} from '../rulesets/json-schema';
import { isBlank, nameMember, toWords } from '../rulesets/value-words';

/** One line of a sheet, or with `rows` a heading over several. */
export interface Row {
  label: string;
  text?: string;
  dots?: { filled: number; drawn: number };
  /** The lesser facts about a list's item. */
  note?: string;
  rows?: Row[];
  /** The character's own player is not shown it. */
  isSecret: boolean;
}

export interface SheetLayout {
  pools: { title: string; value: number; max: number }[];
  tracks: { title: string; value: number; names: string[] }[];
  /** The sheet's groups, maps and lists of items. */
  blocks: Row[];
  /** Its single values. */
  singles: Row[];
  derived: Row[];
}

export interface SheetSource {
  schema: JsonSchema;
  labels: object;
  sheet: object;
  derived: object | null;
  /** The same sheet as its player reads it, if the reader sees more. */
  playersSheet?: object | null;
}

/** A value, its schema, and the player's copy of it. */
interface Part {
  path: string;
  schema: JsonSchema;
  value: unknown;
  known: unknown;
}

/** Arranges any ruleset's sheet for display, by its schema's hints. What says nothing is left out. */
export function toSheetLayout(source: SheetSource): SheetLayout {
  const { schema, labels, sheet, derived, playersSheet } = source;
  const whole = { ...sheet, derived };
  const numberAt = (path: string): number =>
    Number(path.split('.').reduce<unknown>(memberOf, whole));
  const hinted = (schema['x-pools'] ?? []).filter(
    ({ value, max }) => !Number.isNaN(numberAt(value) + numberAt(max)),
  );
  const inBars = new Set(hinted.flatMap(({ value, max }) => [value, max]));
  const tracks: SheetLayout['tracks'] = [];

  const toRows = (parent: Part): Row[] => {
    const keys = [...fieldsOf(parent.schema), ...membersOf(parent.value)].map(([key]) => key);
    if (kindOf(parent.schema) === 'map') keys.sort((a, b) => a.localeCompare(b));
    return uniq(keys).flatMap((key) =>
      toRow(nameMember(key, parent.schema, labels), toMember(parent, key), parent),
    );
  };

  const toRow = (label: string, part: Part, parent: Part): Row[] => {
    const { schema, value } = part;
    const { 'x-dots': drawn, 'x-track': names } = schema;
    const row = { label, isSecret: part.known === undefined && parent.known !== undefined };
    if (typeof value === 'number') {
      if (names) tracks.push({ title: label, value, names });
      if (drawn) return [{ ...row, dots: { filled: value, drawn } }];
      const showsZero = parent.path === '' && !schema['x-in-play'];
      if (names ?? (inBars.has(part.path) || (value === 0 && !showsZero))) return [];
      return [{ ...row, text: toWords(value, schema, labels) }];
    }
    const isItemList = Array.isArray(value) && value.some(isPlainObject);
    if (!isItemList && !isPlainObject(value))
      return isBlank(value) ? [] : [{ ...row, text: toWords(value, schema, labels) }];
    const rows = isItemList ? value.map((item) => toItemRow(item, part, labels)) : toRows(part);
    return rows.length > 0 ? [{ ...row, rows }] : [];
  };

  const rows = toRows({ path: '', schema, value: sheet, known: playersSheet ?? sheet });
  return {
    pools: hinted.map(({ title, value, max }) => ({
      title,
      value: numberAt(value),
      max: numberAt(max),
    })),
    tracks,
    blocks: rows.filter((row) => row.rows),
    singles: rows.filter((row) => !row.rows),
    derived: toRows({ path: 'derived', schema: {}, value: derived, known: derived }),
  };
}

function toMember({ path, schema, value, known }: Part, key: string): Part {
  return {
    path: path ? `${path}.${key}` : key,
    schema: schemaOfMember(schema, key),
    value: memberOf(value, key),
    known: memberOf(known, key),
  };
}

/** An item is headed by its first text, beside its first number that has dots or a unit. */
function toItemRow(item: unknown, list: Part, labels: object): Row {
  const schema = schemaOfMember(list.schema, '');
  const order = ['name', ...fieldsOf(schema).map(([key]) => key), ...Object.keys(item ?? {})];
  const members = uniq(order).map((key) => ({
    key,
    value: memberOf(item, key),
    schema: schemaOfMember(schema, key),
  }));
  const name = members.find(({ value }) => typeof value === 'string');
  const main = members.find(
    ({ value, schema }) => typeof value === 'number' && (schema['x-dots'] ?? schema['x-unit']),
  );
  const rest = members.filter((member) => member !== name && member !== main);
  const drawn = main?.schema['x-dots'];
  const isKnown = (one: unknown): boolean => !name || memberOf(one, name.key) === name.value;
  return {
    label: name ? toWords(name.value, { type: 'string', ...name.schema }, labels) : '',
    ...(main &&
      (drawn
        ? { dots: { filled: Number(main.value), drawn } }
        : { text: toWords(main.value, main.schema, labels) })),
    note: toWords(Object.fromEntries(rest.map(({ key, value }) => [key, value])), schema, labels),
    isSecret: Array.isArray(list.known) && !list.known.some(isKnown),
  };
}
