import { isPlainObject, partition } from 'es-toolkit';
import { inWords } from '../../../domain/text/format.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import type { Block } from '../page-model.js';
import * as build from './builders.js';

/** Single values first, then each group of traits under its name. */
export function sheetSection({ sheet, derived }: Character, rows: number): Block[] {
  if (!sheet) return [];
  const traits = Object.entries({ ...sheet, derived: derived ?? {} });
  const [groups, singles] = partition(traits, ([, value]) => isPlainObject(value));
  const toTable = (listed: [string, unknown][]): Block[] =>
    build.table(build.wholeList(listed), rows, {
      Trait: ([name]) => inWords(name),
      Value: ([, value]) => valueOf(value),
    });
  return build.section('Sheet', [
    ...toTable(singles),
    ...groups.flatMap(([name, group]) =>
      build.section(inWords(name), toTable(Object.entries(group))),
    ),
  ]);
}

/** `holy-ground` and `distanceMeters` as a reader would write them. */
/** Any value of a ruleset's, whose shape only the ruleset knows. */
function valueOf(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? value.map(valueOf).join(', ') : 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (!isPlainObject(value)) return 'none';
  if ('slug' in value && 'name' in value) return valueOf(value.name);
  return Object.entries(value)
    .map(([name, inner]) => `${inWords(name)}: ${valueOf(inner)}`)
    .join('; ');
}
