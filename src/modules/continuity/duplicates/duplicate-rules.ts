import { partition, uniq } from 'es-toolkit';
import { BEGINNING } from '../../../domain/dates/point.js';
import { groupToMap } from '../../../domain/objects.js';
import { findNearPairs, type Spelling } from '../../../domain/text/near-matches.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ContinuityFinding } from '../finding.js';
import { isCertainlyBefore, type Life } from '../life.js';

export interface SpelledName extends Spelling {
  readonly id: string;
  readonly isAlias: boolean;
}

/** The records, by id and in the order of entry, of which each is compared with `others`. */
export interface Comparison {
  readonly ids: readonly string[];
  readonly others: readonly string[];
  readonly reason: string;
}

/** A character, place or group. Only a character has dates, and only a place a parent. */
export interface PossibleDuplicate extends Life {
  readonly parentId: string | null;
}

/** The records that have one spelling as their name, and those that have it as an alias. */
interface Namesakes extends Spelling {
  readonly named: string[];
  readonly aliased: string[];
}

/** Takes names in the order of entry. The comparisons with the strongest reason come first. */
export async function listComparisons(names: readonly SpelledName[]): Promise<Comparison[]> {
  const spellings = [...groupToMap(names, ({ forwards }) => forwards).values()].map(toNamesakes);
  const same = spellings
    .filter(({ named }) => named.length > 1)
    .map(({ named }) => ({ ids: named, others: named, reason: 'they have the same name' }));
  // Many can share an alias such as "the Elder", so an alias counts only if it is another's name.
  const alias = spellings.flatMap(({ named, aliased }) =>
    bothWays(named, aliased, 'the name of one is an alias of the other'),
  );
  const near = (await findNearPairs(spellings)).flatMap(([one, other]) =>
    bothWays(one.named, other.named, 'their names are nearly the same'),
  );
  return [...same, ...alias, ...near];
}

/** Pairs a record with the first of `others` that no date or parent tells apart from it. */
export function findDuplicates(
  record: PossibleDuplicate,
  others: readonly PossibleDuplicate[],
  reason: string,
): ContinuityFinding[] {
  const findings: ContinuityFinding[] = [];
  for (const other of others) {
    if (mayBeSame(record, other)) findings.push(toFinding(record, other, reason));
    if (findings.length === LIMITS.duplicatePairs) break;
  }
  return findings;
}

export function mayBeSame(one: PossibleDuplicate, other: PossibleDuplicate): boolean {
  return one.id !== other.id && !differs(one, other) && !differs(other, one);
}

function toNamesakes(names: readonly SpelledName[]): Namesakes {
  const { forwards, backwards } = names[0] as SpelledName;
  const [aliased, named] = partition(names, ({ isAlias }) => isAlias);
  return {
    forwards,
    backwards,
    named: named.map(({ id }) => id),
    aliased: uniq(aliased.map(({ id }) => id)),
  };
}

function bothWays(ids: string[], others: string[], reason: string): Comparison[] {
  if (ids.length === 0 || others.length === 0) return [];
  return [
    { ids, others, reason },
    { ids: others, others: ids, reason },
  ];
}

function toFinding(
  one: PossibleDuplicate,
  other: PossibleDuplicate,
  reason: string,
): ContinuityFinding {
  const [earlier, later] = one.entry < other.entry ? [one, other] : [other, one];
  return {
    code: 'likely-duplicate',
    detail: `The ${later.type} ${describe(later)} may be a duplicate of ${describe(earlier)}, as ${reason}.`,
    records: [later, earlier].map(({ type, id, entry, name }) => ({ type, id, entry, name })),
    facts: [],
    since: BEGINNING,
  };
}

function differs(one: PossibleDuplicate, other: PossibleDuplicate): boolean {
  return (
    isCertainlyBefore(one.born, other.born) ||
    isCertainlyBefore(one.died, other.died) ||
    isCertainlyBefore(one.died, other.born) ||
    one.parentId === other.id ||
    (one.parentId !== null && other.parentId !== null && one.parentId !== other.parentId)
  );
}

function describe({ name, born }: PossibleDuplicate): string {
  return born ? `${name} (born ${born.label})` : name;
}
