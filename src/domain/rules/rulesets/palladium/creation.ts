import { fromKeys } from '../../../objects.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import type { Creation } from '../../sheets/sheet-rules.js';
import { createCombat } from './combat.js';
import type { PalladiumOptions } from './options.js';
import { startingQuickening } from './picks.js';
import { ATTRIBUTES, SKILL_KINDS, type PalladiumSheet, type Skill } from './sheet.js';
import { percentAt } from './skills.js';
import { WEAPON_SDC } from './tables/combat.js';
import { FREE_POWERS } from './tables/powers.js';
import { CORE_SKILLS, EXPERIENCE, SCHOLASTIC_SKILLS, SWORD_SKILL } from './tables/skills.js';
import { ASSETS } from './tables/wealth.js';

/** The means of 4d6, 1d6 and 5d6, rounded down. */
const AVERAGE = { attribute: 14, hitDie: 3, sdc: 17 } as const;

/** The host system rolls 3d6 for a mortal's attributes, and gives one with no training 12 S.D.C. */
export const AVERAGE_MORTAL: Stated<PalladiumSheet> = {
  attributes: fromKeys(ATTRIBUTES, () => 10),
  sdc: { max: 12 },
  quickening: { permanent: 0 },
  powers: [],
  skills: [],
  combat: { sword: { strike: 0, parry: 0 } },
};

export function create(
  stated: Stated<PalladiumSheet>,
  { options }: Creation<PalladiumOptions>,
): PalladiumSheet {
  const attributes = { ...fromKeys(ATTRIBUTES, () => AVERAGE.attribute), ...stated.attributes };
  const trades = { rcc: 0, programs: 0, secondary: 0, skillLevels: 0, ...stated.trades };
  const level = stated.level ?? levelForExperience(stated.experience ?? 0);
  const hitPoints = stated.hitPoints?.max ?? attributes.pe + AVERAGE.hitDie * level;
  const sdc = stated.sdc?.max ?? AVERAGE.sdc;
  const permanent =
    stated.quickening?.permanent ??
    Math.max(0, startingQuickening({ attributes, trades }, options.skills));
  return {
    attributes,
    alignment: stated.alignment ?? 'unprincipled',
    level,
    experience: stated.experience ?? EXPERIENCE[level - 1] ?? 0,
    hitPoints: { max: hitPoints, current: stated.hitPoints?.current ?? hitPoints },
    sdc: { max: sdc, current: stated.sdc?.current ?? sdc },
    wounds: {
      slow: { sdc: 0, hitPoints: 0, ...stated.wounds?.slow },
      lingering: { sdc: 0, hitPoints: 0, ...stated.wounds?.lingering },
      lostLimbs: stated.wounds?.lostLimbs ?? [],
      neckScar: stated.wounds?.neckScar ?? false,
    },
    quickening: { permanent, current: stated.quickening?.current ?? permanent },
    lightDark: stated.lightDark ?? 0,
    // A stated possession is never partial: the schema requires both of its fields.
    possession: stated.possession as PalladiumSheet['possession'],
    facedDouble: stated.facedDouble ?? false,
    powers: stated.powers ?? [...FREE_POWERS],
    ongoing: stated.ongoing,
    lastAbilities: stated.lastAbilities ?? [],
    skills: stated.skills ?? innateSkills(options, level),
    unspentPicks: { ...fromKeys(SKILL_KINDS, () => 0), ...stated.unspentPicks },
    trades,
    combat: createCombat(stated.combat, level, attributes),
    bonuses: stated.bonuses ?? {},
    weapons: stated.weapons ?? [{ name: 'Broadsword', damage: '1d8', sdc: WEAPON_SDC }],
    equipment: stated.equipment ?? [],
    wealth: { ...fromKeys(ASSETS, () => 0), ...stated.wealth },
    personal: { ...stated.personal },
    secrets: stated.secrets,
  };
}

export function levelForExperience(experience: number): number {
  return EXPERIENCE.findLastIndex((from) => experience >= from) + 1;
}

/** The skills that every immortal starts with, and that cost no pick. */
export function innateSkills({ skills }: PalladiumOptions, level = 1): Skill[] {
  const core = CORE_SKILLS.filter(({ name }) => name !== SWORD_SKILL && name !== 'Languages');
  const scholastic = skills === 'programs' ? SCHOLASTIC_SKILLS : [];
  return [
    ...core.map(({ name, base, bonus }) => ({
      name,
      ...(level > 1 && { level }),
      ...(base !== null && { percent: percentAt(base + bonus, level) }),
    })),
    ...scholastic.map((skill) => ({ ...skill })),
  ];
}
