import { sum, sumBy } from 'es-toolkit/math';
import { formatList } from '../../../text/format.js';
import type { BudgetLine, Creation, Finding } from '../../sheets/sheet-rules.js';
import {
  attributeDotsOver,
  attributeSpending,
  FREEBIE_COSTS,
} from '../../sheets/storyteller-creation.js';
import { dotsIn, totalDots } from '../../sheets/traits.js';
import { baseQuickening, baseWillpower } from './creation.js';
import { abilityBudget, type GatheringOptions } from './options.js';
import type { GatheringSheet } from './sheet.js';
import { meleeDots } from './swords.js';
import { FLAWS, MERITS, YEARS_PER_FLASHBACK_DOT } from './tables.js';

/** G1: the dots and freebie points of a starting sheet. */
export const BUDGET = { backgrounds: 7, proficiencies: 3, freebies: 20 } as const;

/** G4: the price for the better sword. A dot of the other sword costs 2, like an ability. */
const FREEBIES_PER_SWORD_DOT = 1.5;

export function budget(
  sheet: GatheringSheet,
  { age, options, livingTeacher }: Creation<GatheringOptions>,
): Finding[] {
  const { swords, merits, flaws, backgrounds } = sheet;
  const findings: Finding[] = [];
  const report = (rule: string, field: string | null, text: string): void =>
    void findings.push({ rule, field, text });

  const costs = Object.entries(freebieCosts(sheet, options)).filter(([, cost]) => cost > 0);
  const spent = sumBy(costs, ([, cost]) => cost);
  const allowed = freebiesAllowed(sheet);
  if (spent > allowed) {
    const parts = formatList(costs.map(([what, cost]) => `${cost} for ${what}`));
    report('G1', null, `The sheet takes ${spent} freebies of ${allowed}: ${parts}.`);
  }
  const proficiencies = totalDots(sheet.proficiencies);
  if (proficiencies > BUDGET.proficiencies) {
    const text = `Proficiencies have ${proficiencies} dots of ${BUDGET.proficiencies}; the Storyteller must price the rest.`;
    report('G1', 'proficiencies', text);
  }
  const base = baseQuickening(sheet.attributes, options);
  if (sheet.quickening.permanent > base) {
    const text = `Quickening is ${sheet.quickening.permanent}, where the attributes give ${base}.`;
    report('G2', 'quickening.permanent', text);
  }
  if (flaws.includes('no-sword') && swords.length > 0) {
    report('G13', 'swords', 'An immortal with No Sword starts without one.');
  } else if (swords.length > 1 && !merits.includes('two-swords')) {
    report('G13', 'swords', 'Starting with a second sword takes the Two Swords merit.');
  }
  const years = (dotsIn(backgrounds, 'flashback') ?? 0) * YEARS_PER_FLASHBACK_DOT;
  if (age !== null && age < years) {
    report('G14', 'backgrounds.flashback', `That much Flashback needs ${years} years, not ${age}.`);
  }
  if (dotsIn(backgrounds, 'teacher') && (flaws.includes('no-teacher') || livingTeacher === false)) {
    report('G14', 'backgrounds.teacher', 'The Teacher background needs a living teacher.');
  }
  return findings;
}

export function spending(
  sheet: GatheringSheet,
  { options }: Creation<GatheringOptions>,
): BudgetLine[] {
  const freebies = sum(Object.values(freebieCosts(sheet, options)));
  return [
    attributeSpending(sheet.attributes),
    { title: 'Abilities', spent: totalDots(sheet.abilities), allowed: sum(abilityBudget(options)) },
    { title: 'Backgrounds', spent: totalDots(sheet.backgrounds), allowed: BUDGET.backgrounds },
    {
      title: 'Proficiencies',
      spent: totalDots(sheet.proficiencies),
      allowed: BUDGET.proficiencies,
    },
    { title: 'Freebies', spent: freebies, allowed: freebiesAllowed(sheet) },
  ];
}

function freebiesAllowed({ flaws }: GatheringSheet): number {
  return BUDGET.freebies + totalPoints(FLAWS, flaws);
}

function freebieCosts(sheet: GatheringSheet, options: GatheringOptions): Record<string, number> {
  const excess = (dots: number, free: number): number => Math.max(0, dots - free);
  const [better = 0, other = 0] = sheet.swords
    .map(({ rating }) => excess(rating, meleeDots(sheet) + 1))
    .sort((a, b) => b - a);
  // Sword counts as a skill, so the free dots cover the dearest dots, and freebies the cheapest.
  const abilityDots = sum(abilityBudget(options));
  const beyond = excess(totalDots(sheet.abilities) + better + other, abilityDots);
  const cheap = Math.min(beyond, better);
  return {
    attributes: attributeDotsOver(sheet.attributes) * FREEBIE_COSTS.attribute,
    abilities: (beyond - cheap) * FREEBIE_COSTS.ability,
    Sword: cheap * FREEBIES_PER_SWORD_DOT,
    backgrounds:
      excess(totalDots(sheet.backgrounds), BUDGET.backgrounds) * FREEBIE_COSTS.background,
    Willpower: excess(sheet.willpower, baseWillpower(sheet.attributes)) * FREEBIE_COSTS.willpower,
    merits: totalPoints(MERITS, sheet.merits),
  };
}

function totalPoints(
  table: readonly { name: string; points: number }[],
  taken: readonly string[],
): number {
  return sumBy(table, ({ name, points }) => (taken.includes(name) ? points : 0));
}
