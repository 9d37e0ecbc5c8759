import { sumBy } from 'es-toolkit/math';
import { upperFirst } from 'es-toolkit/string';
import { formatCount } from '../../../text/format.js';
import type { BudgetLine, Creation, Finding } from '../../sheets/sheet-rules.js';
import { findArt } from './combat.js';
import { innateSkills, levelForExperience } from './creation.js';
import type { PalladiumOptions } from './options.js';
import { allowedPicks, bonusForAge, PICK_NAMES, startingQuickening, tradedPicks } from './picks.js';
import {
  ATTRIBUTES,
  COMBAT_SKILLS,
  normalizeName,
  SKILL_KINDS,
  type PalladiumSheet,
  type SkillKind,
} from './sheet.js';
import { listSkills } from './skills.js';
import { POWERS } from './tables/powers.js';

/** The highest results of 4d6, 1d6 and 5d6. */
const MAX_ROLL = { attribute: 24, hitDie: 6, sdc: 30 } as const;

export function budget(
  sheet: PalladiumSheet,
  { age, options }: Creation<PalladiumOptions>,
): Finding[] {
  const years = age ?? 0;
  return [
    ...checkDiceLimits(sheet, years),
    ...checkTrades(sheet, years, options),
    ...checkPicks(sheet, years, options),
    ...checkQuickening(sheet, options),
    ...checkAge(sheet, age),
  ];
}

export function spending(
  sheet: PalladiumSheet,
  { age, options }: Creation<PalladiumOptions>,
): BudgetLine[] {
  const picks = countPicks(sheet, age ?? 0, options);
  return [
    ...picks.map(({ kind, used, allowed }) => ({
      title: upperFirst(`${PICK_NAMES[kind]} picks`),
      spent: used,
      allowed,
    })),
    {
      title: 'Quickening and powers',
      spent: sheet.quickening.permanent + spentOnPowers(sheet),
      allowed: startingQuickening(sheet, options.skills),
    },
  ];
}

function checkDiceLimits(sheet: PalladiumSheet, age: number): Finding[] {
  const { attributes, hitPoints, sdc, level } = sheet;
  const atMost = (field: string, value: number, max: number, source: string): Finding[] => {
    const text = `${source} gives at most ${max}, not ${value}.`;
    return value > max ? [{ rule: 'P1', field, text }] : [];
  };
  const maxHitPoints = attributes.pe + MAX_ROLL.hitDie * level;
  return [
    ...ATTRIBUTES.flatMap((name) =>
      atMost(`attributes.${name}`, attributes[name], MAX_ROLL.attribute, '4d6'),
    ),
    ...atMost('hitPoints.max', hitPoints.max, maxHitPoints, `P.E. + ${level}d6`),
    ...atMost('sdc.max', sdc.max, MAX_ROLL.sdc, '5d6'),
    ...atMost('level', level, levelForExperience(sheet.experience), 'The experience'),
    ...atMost('lightDark', Math.abs(sheet.lightDark), Math.floor(age / 100), 'A point a century'),
  ];
}

function checkTrades(sheet: PalladiumSheet, age: number, options: PalladiumOptions): Finding[] {
  const [traded, bonus] = [tradedPicks(sheet.trades), bonusForAge(age, options.skills)];
  return SKILL_KINDS.filter((kind) => traded[kind] > bonus[kind]).map((kind) => ({
    rule: 'P2',
    field: 'trades',
    text: `This age brings ${formatCount(bonus[kind], PICK_NAMES[kind])} to trade, not ${traded[kind]}.`,
  }));
}

function checkPicks(sheet: PalladiumSheet, age: number, options: PalladiumOptions): Finding[] {
  return countPicks(sheet, age, options)
    .filter(({ used, allowed }) => used > allowed)
    .map(({ kind, used, allowed }) => ({
      rule: kind === 'language' ? 'P1' : 'P2',
      field: 'skills',
      text: `The sheet uses ${formatCount(used, `${PICK_NAMES[kind]} pick`)}, and may use ${allowed}.`,
    }));
}

function countPicks(
  sheet: PalladiumSheet,
  age: number,
  options: PalladiumOptions,
): { kind: SkillKind; used: number; allowed: number }[] {
  const allowed = allowedPicks(sheet, age, options.skills);
  let bought = sheet.trades.skillLevels;
  // With skill programs, R.C.C. skills go unchecked: only the host system lists a program's skills.
  const kinds = SKILL_KINDS.filter((kind) => kind !== 'rcc' || options.skills === 'rcc');
  const free = [...COMBAT_SKILLS, ...innateSkills(options).map(({ name }) => normalizeName(name))];
  return kinds.map((kind) => {
    const skills = listSkills(sheet).filter((skill) => (skill.kind ?? 'rcc') === kind);
    const chosen = skills.filter(({ name }) => !free.includes(normalizeName(name)));
    const art = kind === 'rcc' ? (findArt(sheet.combat.handToHand.style)?.picks ?? 0) : 0;
    const starts = chosen.length + art + sheet.unspentPicks[kind];
    const raises = sumBy(skills, ({ level }) => Math.max(0, level - sheet.level));
    const paid = Math.min(bought, raises, Math.max(0, starts + raises - allowed[kind]));
    bought -= paid;
    return { kind, used: starts + raises - paid, allowed: allowed[kind] };
  });
}

function spentOnPowers({ powers, lastAbilities }: PalladiumSheet): number {
  const furtherAbilities = Math.max(0, lastAbilities.length - Number(powers.includes('the-last')));
  return sumBy(powers, (slug) => POWERS[slug].price) + furtherAbilities * POWERS['the-last'].price;
}

function checkQuickening(sheet: PalladiumSheet, options: PalladiumOptions): Finding[] {
  const { quickening } = sheet;
  const spent = spentOnPowers(sheet);
  const available = startingQuickening(sheet, options.skills);
  if (quickening.permanent + spent <= available) return [];
  const text = `M.E., P.E. and trades give ${available} Quickening, but the sheet holds ${quickening.permanent} and has spent ${spent} on powers.`;
  return [{ rule: spent > 0 ? 'P10' : 'P1', field: 'quickening.permanent', text }];
}

function checkAge({ combat, personal }: PalladiumSheet, age: number | null): Finding[] {
  if (age === null) return [];
  const findings: Finding[] = [];
  const art = findArt(combat.handToHand.style);
  if (art && age < art.fromYears) {
    const text = `${art.style} takes an age of ${art.fromYears}${art.taught ? ', or a teacher' : ''}.`;
    findings.push({ rule: 'P2', field: 'combat.handToHand.style', text });
  }
  if ((personal.apparentAge ?? 0) > age) {
    const text = `First Death cannot have come after the actual age of ${age}.`;
    findings.push({ rule: 'P1', field: 'personal.apparentAge', text });
  }
  return findings;
}
