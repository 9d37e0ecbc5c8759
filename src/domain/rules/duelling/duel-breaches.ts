import { union } from 'es-toolkit';
import type { Ruleset } from '../ruleset.js';
import type { Breach } from '../verdict.js';
import type { Fighter } from './swordplay.js';

/** A Rule that was broken in a duel, with the ids of the fighters who broke it. */
export interface DuelBreach extends Breach {
  readonly characters: readonly string[];
}

/**
 * The Rules that these fighters break on this ground (C1, C2). Only immortals are bound, and only
 * against immortals, unless the ruleset's holy ground protects mortals too.
 */
export function breachesAmong(
  { beheading }: Ruleset,
  fighters: readonly Fighter[],
  holyGround: boolean,
): DuelBreach[] {
  const immortals = fighters.filter(({ mortal }) => !mortal);
  const opposed = immortals.filter(({ side }) => immortals.some((other) => other.side !== side));
  const helpers = opposed.filter((one) => one !== opposed.find(({ side }) => side === one.side));
  const onHolyGround = beheading.mortalOnHolyGround ? immortals : opposed;
  const breaches = [
    { rule: 'holy-ground', characters: holyGround ? onHolyGround.map(({ id }) => id) : [] },
    { rule: 'one-on-one', characters: helpers.map(({ id }) => id) },
  ] as const;
  return breaches.filter(({ characters }) => characters.length > 0);
}

/** The breaches in `found`, each with only the characters whom `known` does not blame for it. */
export function withoutKnownBreaches(
  found: readonly DuelBreach[],
  known: readonly DuelBreach[],
): DuelBreach[] {
  return found.flatMap(({ rule, characters }) => {
    const blamed = known.find((one) => one.rule === rule)?.characters ?? [];
    const others = characters.filter((id) => !blamed.includes(id));
    return others.length > 0 ? { rule, characters: others } : [];
  });
}

/** One breach for each Rule, in the order in which the Rules were first broken. */
export function mergeBreaches(breaches: readonly DuelBreach[]): DuelBreach[] {
  const byRule = new Map<DuelBreach['rule'], readonly string[]>();
  for (const { rule, characters } of breaches)
    byRule.set(rule, union(byRule.get(rule) ?? [], characters));
  return [...byRule].map(([rule, characters]) => ({ rule, characters }));
}
