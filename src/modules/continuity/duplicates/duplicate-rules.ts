import { BEGINNING } from '../../../domain/dates/point.js';
import { findNearPairs, type Spelling } from '../../../domain/text/near-matches.js';
import type { ContinuityFinding } from '../finding.js';
import { isCertainlyBefore, type Life } from '../life.js';

export interface SpelledName extends Spelling {
  readonly id: string;
  readonly isAlias: boolean;
}

/** From the strongest down. */
const REASONS = {
  same: 'they have the same name',
  alias: 'the name of one is an alias of the other',
  near: 'their names are nearly the same',
} as const;

/** Two records with names that are alike, by id. */
export interface Namesakes {
  readonly earlier: string;
  readonly later: string;
  readonly reason: keyof typeof REASONS;
}

/** A character, place or group. Only a character has dates, and only a place a parent. */
export interface PossibleDuplicate extends Life {
  readonly parentId: string | null;
}

/** Takes names in the order of entry, and gives each pair of records once. */
export async function findNamesakes(names: readonly SpelledName[]): Promise<Namesakes[]> {
  const found = new Map<string, Namesakes>();
  const strengths = Object.keys(REASONS).reverse();
  for (const [one, other] of await findNearPairs(names)) {
    const reason = reasonOf(one, other);
    const key = one.id + other.id;
    if (reason && strengths.indexOf(reason) > strengths.indexOf(found.get(key)?.reason ?? ''))
      found.set(key, { earlier: one.id, later: other.id, reason });
  }
  return [...found.values()];
}

/** Gives a finding unless the two records' dates or parents tell them apart. */
export function checkNamesakes(
  earlier: PossibleDuplicate,
  later: PossibleDuplicate,
  reason: Namesakes['reason'],
): ContinuityFinding | undefined {
  if (differs(earlier, later) || differs(later, earlier)) return undefined;
  return {
    code: 'likely-duplicate',
    detail: `The ${later.type} ${describe(later)} may be a duplicate of ${describe(earlier)}, as ${REASONS[reason]}.`,
    records: [later, earlier].map(({ type, id, entry, name }) => ({ type, id, entry, name })),
    facts: [],
    since: BEGINNING,
  };
}

/** Many can share an alias such as "the Elder", so an alias counts only if it is another's name. */
function reasonOf(one: SpelledName, other: SpelledName): Namesakes['reason'] | undefined {
  if (one.id === other.id || (one.isAlias && other.isAlias)) return undefined;
  const isSame = one.forwards === other.forwards;
  if (one.isAlias || other.isAlias) return isSame ? 'alias' : undefined;
  return isSame ? 'same' : 'near';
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
