import { sum, sumBy } from 'es-toolkit/math';
import { findKey } from '../../../json/json-object.js';
import { formatList } from '../../../text/format.js';
import type { BudgetLine, Finding } from '../../sheets/sheet-rules.js';
import {
  attributeDotsOver,
  attributeSpending,
  FREEBIE_COSTS,
} from '../../sheets/storyteller-creation.js';
import { dotsIn, totalDots } from '../../sheets/traits.js';
import { describeAge, findAgeRank, dotsForAge, type CreationContext } from './creation.js';
import { POWERS, type QuickenedSheet } from './sheet.js';
import { BACKGROUNDS, COSTS, START } from './tables.js';

const ABILITY_DOTS = sum(START.abilities);
const KNOWN_BACKGROUNDS = Object.fromEntries(BACKGROUNDS.map((row) => [row.name, row]));

/** Q1, Q2. */
export function budget(sheet: QuickenedSheet, context: CreationContext): Finding[] {
  const { extraFreebies } = findAgeRank(sheet.backgrounds, context);
  const banned = POWERS.filter((kind) => !context.options[kind] && totalDots(sheet[kind]) > 0);
  return [
    ...freebieFindings(sheet, START.freebies + extraFreebies),
    ...ageFindings(sheet, context),
    ...backgroundFindings(sheet),
    ...banned.map((field) => ({ rule: 'Q1', field, text: 'This campaign does not allow these.' })),
  ];
}

export function spending(sheet: QuickenedSheet, context: CreationContext): BudgetLine[] {
  const { extraFreebies } = findAgeRank(sheet.backgrounds, context);
  const freebies = sumBy(freebieCosts(sheet), ([, cost]) => cost);
  return [
    attributeSpending(sheet.attributes),
    { title: 'Abilities', spent: totalDots(sheet.abilities), allowed: ABILITY_DOTS },
    { title: 'Backgrounds', spent: backgroundDots(sheet), allowed: START.backgrounds },
    { title: 'Freebies', spent: freebies, allowed: START.freebies + extraFreebies },
  ];
}

/** Q2: the dots of Age are free. */
function backgroundDots({ backgrounds }: QuickenedSheet): number {
  return totalDots(backgrounds) - (dotsIn(backgrounds, 'age') ?? 0);
}

function freebieCosts(sheet: QuickenedSheet): [string, number][] {
  return Object.entries({
    attributes: attributeDotsOver(sheet.attributes) * COSTS.attribute.freebies,
    abilities: (totalDots(sheet.abilities) - ABILITY_DOTS) * COSTS.ability.freebies,
    backgrounds: (backgroundDots(sheet) - START.backgrounds) * FREEBIE_COSTS.background,
    Willpower: (sheet.willpower.permanent - START.willpower) * COSTS.willpower.freebies,
    Numina: totalDots(sheet.numina) * COSTS.numina.freebies,
    'hedge magic': totalDots(sheet.hedgeMagic) * COSTS.hedgeMagic.freebies,
  }).filter(([, cost]) => cost > 0);
}

function freebieFindings(sheet: QuickenedSheet, allowed: number): Finding[] {
  const bought = freebieCosts(sheet);
  const spent = sumBy(bought, ([, cost]) => cost);
  if (spent <= allowed) return [];
  const items = formatList(bought.map(([what, cost]) => `${cost} for ${what}`));
  const text = `The sheet takes ${spent} freebies, and has ${allowed}: ${items}.`;
  return [{ rule: 'Q1', field: null, text }];
}

function ageFindings(sheet: QuickenedSheet, context: CreationContext): Finding[] {
  const { age, options } = context;
  const rank = findAgeRank(sheet.backgrounds, context);
  const stated = dotsIn(sheet.backgrounds, 'age') ?? 0;
  const withAge = `With ${describeAge(rank.dots)}`;
  const findings: Finding[] = [];

  const field = `backgrounds.${findKey(sheet.backgrounds, 'age') ?? 'age'}`;
  if (stated > options.maxAgeDots) {
    const text = `This campaign allows ${describeAge(options.maxAgeDots)}.`;
    findings.push({ rule: 'Q2', field, text });
  } else if (age !== null && stated > dotsForAge(age)) {
    const text = `An age of ${age} gives ${describeAge(dotsForAge(age))}.`;
    findings.push({ rule: 'Q2', field, text });
  }

  const quickening = START.quickening + rank.extraQuickening;
  if (sheet.quickening.permanent > quickening) {
    const text = `${withAge}, Quickening starts at ${quickening}, and freebies cannot raise it.`;
    findings.push({ rule: 'Q1', field: 'quickening.permanent', text });
  }
  const memory = START.memory - rank.memoryLoss;
  if (sheet.memory > memory) {
    const text = `${withAge}, Memory starts at ${memory}, and freebies cannot buy it back.`;
    findings.push({ rule: 'Q2', field: 'memory', text });
  }
  return findings;
}

function backgroundFindings({ backgrounds, artifactDice = {} }: QuickenedSheet): Finding[] {
  const findings = Object.entries(backgrounds)
    .filter(([name, dots]) => dots > 0 && findKey(KNOWN_BACKGROUNDS, name) === undefined)
    .map(([name]) => ({
      rule: 'Q1',
      field: `backgrounds.${name}`,
      text: `${name} is not one of the backgrounds that an immortal may take.`,
    }));
  if (dotsIn(backgrounds, 'fame') && dotsIn(backgrounds, 'legend')) {
    const text = 'An immortal has Fame or Legend, and not both.';
    findings.push({ rule: 'Q1', field: 'backgrounds', text });
  }
  if (totalDots(artifactDice) > 0 && !dotsIn(backgrounds, 'artifact')) {
    const text = 'These dice need dots in the background Artifact.';
    findings.push({ rule: 'Q12', field: 'artifactDice', text });
  }
  return findings;
}
