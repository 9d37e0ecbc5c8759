import { isPlainObject } from 'es-toolkit/predicate';
import { inWords } from '../../text/format.js';
import type { Condition } from './swordplay.js';

/** How to show one member of a condition's `wounds`, `pools` or `stance`. */
export interface ConditionName {
  readonly label: string;
  /** The number counts what is lost of this many, and is shown as what is left. */
  readonly lostOf?: number;
}

/** By the member's key. Null leaves it out, and one that is not listed is named after its key. */
export type ConditionNames = Readonly<Record<string, ConditionName | null>>;

export const CONDITION_KINDS = ['wound', 'pool', 'stance'] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

/** One member of a fighter's condition, in words. */
export interface ConditionLine {
  readonly kind: ConditionKind;
  readonly label: string;
  /** Null if the label says all. */
  readonly text: string | null;
  readonly left: number | null;
  readonly max: number | null;
}

/** Leaves out each wound and stance that is zero, false or empty. */
export function describeCondition(
  { wounds, pools, stance }: Omit<Condition, 'down'>,
  names: ConditionNames = {},
): ConditionLine[] {
  const describe = (kind: ConditionKind, members: object): ConditionLine[] =>
    Object.entries(members).flatMap(([key, value]) => {
      const fallback = kind === 'pool' ? toPoolLabel(key) : inWords(key);
      const name = Object.hasOwn(names, key) ? names[key] : { label: fallback };
      return name ? toLines(kind, name, value, names) : [];
    });
  return [...describe('wound', wounds), ...describe('pool', pools), ...describe('stance', stance)];
}

function toLines(
  kind: ConditionKind,
  name: ConditionName,
  value: unknown,
  names: ConditionNames,
): ConditionLine[] {
  const { label, lostOf } = name;
  const gauge = (left: number, max: number): ConditionLine[] => [
    { kind, label, text: `${left} of ${max}`, left, max },
  ];
  if (lostOf && typeof value === 'number') return gauge(Math.max(0, lostOf - value), lostOf);
  if (isPlainObject(value) && typeof value.current === 'number' && typeof value.max === 'number')
    return gauge(value.current, value.max);
  const text = kind === 'pool' ? String(value) : describeValue(value, names);
  if (text === '') return [];
  return [{ kind, label, text: value === true ? null : text, left: null, max: null }];
}

function toPoolLabel(pool: string): string {
  return `${inWords(pool.replace(/quickening/i, ''))} Quickening`.trim();
}

/** Any value of a ruleset's, in words. Zero, false and empty values give the empty text. */
export function describeValue(value: unknown, names: ConditionNames = {}): string {
  if (!value) return '';
  if (typeof value === 'number') return String(value);
  // Text with a space or a capital is a name that someone typed, and not an id.
  if (typeof value === 'string') return /^[a-z-]+$/.test(value) ? inWords(value) : value;
  if (typeof value !== 'object') return 'Yes';
  const parts = Object.entries(value).flatMap(([key, member]) => {
    const text = describeValue(member, names);
    if (text === '' || Array.isArray(value) || key === 'name') return text || [];
    const label = names[key]?.label ?? inWords(key);
    return member === true ? label : `${label} ${text}`;
  });
  return parts.join(', ');
}
