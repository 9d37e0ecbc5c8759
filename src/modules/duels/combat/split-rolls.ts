import type { SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import { isRollName } from '../../../domain/rules/dice/roll-names.js';
import { swordplayOf } from '../../../domain/rules/duelling/fight.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';

export interface SortedRolls {
  readonly exchange: SuppliedRolls;
  readonly beheading: SuppliedRolls;
}

/** A name that the swordplay has, or that nobody has, goes to the exchange, which may refuse it. */
export function sortRolls(
  ruleset: Ruleset,
  fighters: readonly Fighter[],
  rolls: SuppliedRolls = {},
): SortedRolls {
  const slugs = fighters.map(({ slug }) => slug);
  const has = (known: object, name: string): boolean => isRollName(name, Object.keys(known), slugs);
  const own = swordplayOf(ruleset).rolls;
  const isLater = (name: string): boolean => has(ruleset.rolls, name) && !has(own, name);
  const entries = Object.entries(rolls);
  return {
    exchange: Object.fromEntries(entries.filter(([name]) => !isLater(name))),
    beheading: Object.fromEntries(entries.filter(([name]) => isLater(name))),
  };
}
