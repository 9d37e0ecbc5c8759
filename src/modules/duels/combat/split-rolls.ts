import { partition } from 'es-toolkit';
import { isRollName, type SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import { swordplayOf } from '../../../domain/rules/duelling/play-out.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';

export type SplitRolls = Readonly<Record<'exchange' | 'beheading', SuppliedRolls>>;

/**
 * Separates the beheading's rolls from the exchange's. An unknown roll goes to the exchange, which
 * may refuse it.
 */
export function splitRolls(
  ruleset: Ruleset,
  fighters: readonly Fighter[],
  rolls: SuppliedRolls = {},
): SplitRolls {
  const slugs = fighters.map(({ slug }) => slug);
  const has = (known: object, name: string): boolean => isRollName(name, Object.keys(known), slugs);
  const swordplayRolls = swordplayOf(ruleset).rolls;
  const [beheading, exchange] = partition(
    Object.entries(rolls),
    ([name]) => has(ruleset.rolls, name) && !has(swordplayRolls, name),
  );
  return { exchange: Object.fromEntries(exchange), beheading: Object.fromEntries(beheading) };
}
