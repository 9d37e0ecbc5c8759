import { sumBy } from 'es-toolkit/math';
import { formatCount, formatList } from '../../../text/format.js';
import type { BudgetLine, Creation, Finding } from '../../sheets/sheet-rules.js';
import { dotsIn, totalDots } from '../../sheets/traits.js';
import { pointsForAge } from './creation.js';
import { hasQuickening, isKnown, type DimnessSheet } from './sheet.js';
import { CREATION, FLAWS, MERITS } from './tables.js';

/** D1, D14: reads only the gifts that the player knows, so that no finding reveals a secret. */
export function budget(sheet: DimnessSheet, { age, kind }: Creation): Finding[] {
  const findings = [...checkFreebies(sheet), ...checkNamedGifts(sheet)];
  if (kind === 'immortal') findings.push(...checkWoken(sheet));
  for (const [name, dots] of Object.entries(sheet.backgrounds)) {
    if (dots <= CREATION.backgroundLimit) continue;
    const text = `The Background ${name} is ${dots}, above the suggested limit of ${CREATION.backgroundLimit}.`;
    findings.push({ rule: 'D1', field: `backgrounds.${name}`, text });
  }
  if (sheet.quickening.points > pointsForAge(age)) {
    const text = 'An immortal starts with only one Quickening point for every ten years of life.';
    findings.push({ rule: 'D1', field: 'quickening.points', text });
  }
  if (sheet.flaws.includes('no-sword') && sheet.bondedWeapons.length > 0) {
    const text = 'With the flaw no-sword, an immortal starts with no bonded weapon.';
    findings.push({ rule: 'D14', field: 'bondedWeapons', text });
  }
  return findings;
}

/** An immortal's sheet may have been meant for a pre-immortal. */
function checkWoken(sheet: DimnessSheet): Finding[] {
  if (!hasQuickening(sheet)) {
    const text = 'Only a pre-immortal has no rating, and so no quick healing, gift, bond or Buzz.';
    return [{ rule: 'D1', field: 'quickening.rating', text }];
  }
  const text =
    'An immortal with the flaw pre-dead has woken, and has yet to buy it off. One who has not woken is a pre-immortal.';
  return sheet.flaws.includes('pre-dead') ? [{ rule: 'D14', field: 'flaws', text }] : [];
}

export function spending(sheet: DimnessSheet): BudgetLine[] {
  const freebies = sumBy(freebieCosts(sheet), ([, cost]) => cost);
  return [
    { title: 'Statistics', spent: totalDots(sheet.statistics), allowed: CREATION.statistics },
    { title: 'Skills', spent: totalDots(sheet.skills), allowed: CREATION.skills },
    { title: 'Backgrounds', spent: totalDots(sheet.backgrounds), allowed: CREATION.backgrounds },
    { title: 'Freebies', spent: freebies, allowed: freebiesAllowed(sheet) },
  ];
}

function freebiesAllowed({ flaws }: DimnessSheet): number {
  return CREATION.freebies + sumBy(flaws, (flaw) => FLAWS[flaw].points);
}

function freebieCosts(sheet: DimnessSheet): [string, number][] {
  const { statistics, skills, backgrounds, quickening, gifts, merits } = sheet;
  const hasAgeBonus = (dotsIn(backgrounds, 'age') ?? 0) > 0;
  const primary = gifts.find((gift) => gift.primary && isKnown(gift));
  return Object.entries({
    statistics: totalDots(statistics) - CREATION.statistics,
    skills: hasAgeBonus ? 0 : totalDots(skills) - CREATION.skills,
    Backgrounds: (totalDots(backgrounds) - CREATION.backgrounds) * CREATION.freebiesPerBackground,
    rating: quickening.rating - 1,
    Arcane: sheet.arcane,
    'the primary gift': (primary?.level ?? 0) - CREATION.giftPoints,
    merits: sumBy(merits, (merit) => MERITS[merit].points),
  }).filter(([, cost]) => cost > 0);
}

function checkFreebies(sheet: DimnessSheet): Finding[] {
  const costs = freebieCosts(sheet);
  const spent = sumBy(costs, ([, cost]) => cost);
  const allowed = freebiesAllowed(sheet);
  if (spent <= allowed) return [];
  const items = formatList(costs.map(([what, cost]) => `${cost} for ${what}`));
  const text = `The sheet takes at least ${spent} freebie points and has ${allowed}: ${items}.`;
  return [{ rule: 'D1', field: null, text }];
}

/** Each dot of rating above 1 lets the player name a gift, and gives each named gift one roll. */
function checkNamedGifts({ gifts, quickening }: DimnessSheet): Finding[] {
  const extraDots = Math.max(0, quickening.rating - 1);
  const named = gifts.filter((gift) => !gift.primary && isKnown(gift));
  const texts = named
    .filter(({ level }) => level > extraDots)
    .map(
      ({ name, level }) =>
        `The gift ${name} is at level ${level}, but the rating's rolls reach only ${extraDots}.`,
    );
  if (named.length > extraDots) {
    texts.unshift(
      `The rating lets the player name ${formatCount(extraDots, 'gift')} besides the primary, not ${named.length}.`,
    );
  }
  return texts.map((text) => ({ rule: 'D1', field: 'gifts', text }));
}
