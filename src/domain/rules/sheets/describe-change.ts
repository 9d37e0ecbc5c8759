import { difference } from 'es-toolkit/array';
import { formatList } from '../../text/format.js';
import type { FieldChange } from './field-changes.js';

/** A change to a sheet, as items of a list: "Melee up from 3 to 4", "Dodge removed". */
export function describeChange({ name, before, after }: FieldChange): string | string[] {
  if (isBlank(before) && isBlank(after)) return [];
  if (typeof after === 'number') {
    if (typeof before !== 'number') return `${name} set to ${formatNumber(after)}`;
    const direction = after > before ? 'up' : 'down';
    return `${name} ${direction} from ${formatNumber(before)} to ${formatNumber(after)}`;
  }
  if (after === true) return name;
  if (before === true) return `${name} no longer`;
  if (isWordList(before ?? []) && isWordList(after ?? []))
    return describeListChange(name, (before ?? []) as string[], (after ?? []) as string[]);
  if (isBlank(after)) return `${name} removed`;
  if (typeof after === 'string') return `${name} set to "${after}"`;
  return `${name} ${before === undefined ? 'added' : 'changed'}`;
}

/** At most two decimals, since the figure is read aloud. */
export function formatNumber(value: number): string {
  return String(Number(value.toFixed(2)));
}

function describeListChange(name: string, before: string[], after: string[]): string[] {
  const quote = (words: string[]): string => formatList(words.map((word) => `"${word}"`));
  const [added, removed] = [difference(after, before), difference(before, after)];
  return [
    ...(added.length > 0 ? [`${quote(added)} added to ${name}`] : []),
    ...(removed.length > 0 ? [`${quote(removed)} removed from ${name}`] : []),
  ];
}

function isBlank(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

function isWordList(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
