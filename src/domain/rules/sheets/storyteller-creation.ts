import { sum, sumBy } from 'es-toolkit/math';
import { distributeDots, shuffle, type Draw } from '../dice/random-picks.js';
import type { BudgetLine } from './sheet-rules.js';
import type { Attributes } from './storyteller.js';
import type { Traits } from './traits.js';

/** What the host system charges for a dot beyond the budget. */
export const FREEBIE_COSTS = { attribute: 5, ability: 2, background: 1, willpower: 1 } as const;

const ATTRIBUTE_BUDGET = [7, 5, 3];
export const STARTING_MAX = 5;

const ATTRIBUTE_GROUPS = [
  ['strength', 'dexterity', 'stamina'],
  ['charisma', 'manipulation', 'appearance'],
  ['perception', 'intelligence', 'wits'],
] as const;

/** Talents, skills and knowledges for a random sheet. A stated sheet may have any others. */
const ABILITY_GROUPS = [
  ['alertness', 'athletics', 'brawl', 'dodge', 'empathy', 'intimidation', 'subterfuge'],
  ['melee', 'drive', 'etiquette', 'firearms', 'ride', 'stealth', 'survival'],
  ['history', 'investigation', 'law', 'linguistics', 'medicine', 'occult', 'politics'],
];

export const HOST_ABILITIES: readonly string[] = ABILITY_GROUPS.flat();

/** The attribute dots beyond the 7/5/3 budget, with the groups ranked in the sheet's favour. */
export function attributeDotsOver(attributes: Attributes): number {
  return ATTRIBUTE_GROUPS.map((group) => sumBy(group, (name) => Math.max(0, attributes[name] - 1)))
    .sort((a, b) => b - a)
    .reduce((over, dots, rank) => over + Math.max(0, dots - (ATTRIBUTE_BUDGET[rank] ?? 0)), 0);
}

/** The attribute dots beyond each attribute's free one. */
export function attributeSpending(attributes: Attributes): BudgetLine {
  const spent = sumBy(ATTRIBUTE_GROUPS.flat(), (name) => Math.max(0, attributes[name] - 1));
  return {
    title: `Attributes (${ATTRIBUTE_BUDGET.join('/')})`,
    spent,
    allowed: sum(ATTRIBUTE_BUDGET),
  };
}

export function randomAttributes(draw: Draw): Attributes {
  const ones: Traits = Object.fromEntries(ATTRIBUTE_GROUPS.flat().map((name) => [name, 1]));
  return distributeByGroup(draw, ATTRIBUTE_GROUPS, ATTRIBUTE_BUDGET, ones) as Attributes;
}

/** `budget` has the dots of the three groups, such as 13, 9 and 5. */
export function randomAbilities(draw: Draw, budget: readonly number[]): Traits {
  return distributeByGroup(draw, ABILITY_GROUPS, budget, {});
}

function distributeByGroup(
  draw: Draw,
  groups: readonly (readonly string[])[],
  budget: readonly number[],
  start: Traits,
): Traits {
  return shuffle(draw, groups).reduce(
    (traits, names, rank) => distributeDots(draw, names, budget[rank] ?? 0, STARTING_MAX, traits),
    start,
  );
}
