import { partition } from 'es-toolkit';
import { isRollName, type SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import type { Fighter, Swordplay } from '../../../domain/rules/duelling/swordplay.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';

export type SplitRolls = Readonly<Record<'exchange' | 'beheading', SuppliedRolls>>;

/**
 * Separates the beheading's rolls from the exchange's. An unknown roll goes to the exchange, which
 * may refuse it.
 */
export function splitRolls(
  ruleset: Ruleset,
  swordplay: Swordplay,
  fighters: readonly Fighter[],
  rolls: SuppliedRolls = {},
): SplitRolls {
  const slugs = fighters.map(({ slug }) => slug);
  const has = (known: object, name: string): boolean => isRollName(name, Object.keys(known), slugs);
  const [beheading, exchange] = partition(
    Object.entries(rolls),
    ([name]) => has(ruleset.rolls, name) && !has(swordplay.rolls, name),
  );
  return { exchange: Object.fromEntries(exchange), beheading: Object.fromEntries(beheading) };
}
