import { z } from 'zod';
import { fromKeys, keysOf } from '../../../objects.js';
import { normalizeUnicode } from '../../../text/unicode.js';
import { hints } from '../../sheets/hints.js';
import { nameField, traitsSchema } from '../../sheets/traits.js';
import { BASIC_BONUSES, SWORD_BONUSES } from './tables/combat.js';
import { LIMBS } from './tables/health.js';
import { ONGOING } from './tables/ongoing.js';
import { POWER_SLUGS } from './tables/powers.js';
import { EXPERIENCE, HAND_TO_HAND_SKILL, SWORD_SKILL } from './tables/skills.js';
import { ASSETS } from './tables/wealth.js';
import { ALIGNMENTS } from './tables/world.js';

export const LIMITS = {
  attribute: 1_000,
  body: 10_000,
  damage: 1_000_000,
  quickening: 1_000_000,
  experience: 100_000_000,
  dollars: 2_000_000_000,
  bonus: 1_000,
  skillLevel: 100,
  picks: 10_000,
  skills: 500,
  list: 100,
  seconds: 100_000_000,
} as const;

export const ATTRIBUTES = ['iq', 'me', 'ma', 'ps', 'pp', 'pe', 'pb', 'spd'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export const SKILL_KINDS = ['rcc', 'secondary', 'program', 'language'] as const;
export type SkillKind = (typeof SKILL_KINDS)[number];
/** The skills that a sheet keeps in `combat`, by normalized name. */
export const COMBAT_SKILLS = [SWORD_SKILL, HAND_TO_HAND_SKILL].map(normalizeName);

const textField = z.string().max(2_000);
const bonusField = z.int().min(-LIMITS.bonus).max(LIMITS.bonus);
const skillLevelField = z.int().min(1).max(LIMITS.skillLevel);
const alignment = z.enum(keysOf(ALIGNMENTS));
const points = upTo(LIMITS.quickening);
const picks = upTo(LIMITS.picks);
const damageSchema = z.strictObject({ sdc: upTo(LIMITS.body), hitPoints: upTo(2 * LIMITS.damage) });

const skill = z.strictObject({
  name: nameField,
  percent: upTo(200).optional().meta(hints.unit('%')),
  secondPercent: upTo(200).optional().describe('For a skill with two figures, such as 85/75%.'),
  level: skillLevelField.optional().describe('1 if left out.'),
  kind: z
    .enum(SKILL_KINDS)
    .optional()
    .describe('The kind of pick that bought it; R.C.C. if left out.'),
  note: textField.optional(),
});

const training = {
  level: skillLevelField,
  ...fromKeys(BASIC_BONUSES, () => bonusField),
  moves: listOf(nameField).describe(
    'Special moves, and the rolls that stun, kill or are critical.',
  ),
};

const proficiency = z.strictObject({
  name: nameField,
  level: skillLevelField.optional(),
  ...fromKeys(['strike', 'parry', 'throw', 'rate', 'entangle'] as const, () =>
    bonusField.optional(),
  ),
});

const ongoing = z.strictObject({
  effect: z.enum(keysOf(ONGOING)),
  seconds: z.int().min(1).max(LIMITS.seconds).describe('Until it ends.'),
  points: points
    .optional()
    .describe(
      "The dice that it adds, the S.D.C. that it has left, or a borrowed skill's percentage.",
    ),
  skill: nameField.optional().describe('The skill that Quickening Memory lends.'),
});

const POOLS = hints.pools(
  { title: 'Quickening', value: 'quickening.current', max: 'quickening.permanent' },
  { title: 'Hit Points', value: 'hitPoints.current', max: 'hitPoints.max' },
  { title: 'S.D.C.', value: 'sdc.current', max: 'sdc.max' },
);

export const sheetSchema = z
  .strictObject({
    attributes: z.strictObject(fromKeys(ATTRIBUTES, () => z.int().min(1).max(LIMITS.attribute))),
    alignment,
    level: z.int().min(1).max(EXPERIENCE.length),
    experience: upTo(LIMITS.experience),
    hitPoints: z.strictObject({
      max: z.int().min(1).max(LIMITS.body),
      current: z
        .int()
        .min(-LIMITS.damage)
        .max(LIMITS.body)
        .describe('At 0 or less the immortal lies dead, until healing brings it above 0.'),
    }),
    sdc: z.strictObject({ max: upTo(LIMITS.body), current: upTo(LIMITS.body) }),
    wounds: z
      .strictObject({
        slow: damageSchema.describe('The part of the damage that fire, electricity or magic did.'),
        lingering: damageSchema.describe("The part of the damage that heals at a mortal's pace."),
        lostLimbs: listOf(z.enum(LIMBS)),
        neckScar: z.boolean(),
      })
      .meta(hints.inPlay()),
    quickening: z.strictObject({ permanent: points, current: points }),
    lightDark: z
      .int()
      .min(-LIMITS.quickening)
      .max(LIMITS.quickening)
      .describe('Light points are positive, and dark ones negative.'),
    possession: z
      .strictObject({ by: z.enum(['light', 'dark']), formerAlignment: alignment })
      .optional()
      .describe('Present while a Light or Dark Quickening rules the immortal.')
      .meta(hints.inPlay()),
    facedDouble: z
      .boolean()
      .describe("Whether the one duel with the immortal's double is used up.")
      .meta(hints.inPlay()),
    powers: listOf(z.enum(POWER_SLUGS)).describe('The two free powers work even if not listed.'),
    ongoing: listOf(ongoing)
      .optional()
      .describe('Powers in use, penalties and waits.')
      .meta(hints.inPlay()),
    lastAbilities: listOf(nameField)
      .describe('What The Last gave, such as hayoka.')
      .meta(hints.inPlay()),
    skills: z.array(skill).max(LIMITS.skills).describe('All but fighting, which is in combat.'),
    unspentPicks: z.strictObject(fromKeys(SKILL_KINDS, () => picks)),
    trades: z.strictObject({
      rcc: picks.describe('Bonus R.C.C. skills given up for Quickening at creation.'),
      programs: picks.describe('Bonus skill programs given up.'),
      secondary: picks.describe('Bonus secondary skills given up.'),
      skillLevels: picks.describe('Skill levels bought with Quickening at creation.'),
    }),
    combat: z.strictObject({
      handToHand: z.strictObject({ style: nameField, ...training }),
      sword: z.strictObject({ ...training, ...fromKeys(SWORD_BONUSES, () => bonusField) }),
      proficiencies: listOf(proficiency).describe('With other weapons.'),
    }),
    bonuses: traitsSchema(LIMITS.bonus).describe('Any other bonus, by name.'),
    weapons: listOf(
      z.strictObject({
        name: nameField,
        damage: nameField.optional(),
        sdc: upTo(LIMITS.body).optional(),
      }),
    ),
    equipment: listOf(nameField),
    wealth: z.strictObject(fromKeys(ASSETS, () => upTo(LIMITS.dollars))).describe('In dollars.'),
    personal: z.strictObject({
      apparentAge: upTo(150).optional(),
      sex: nameField.optional(),
      heightInches: upTo(200).optional(),
      weightPounds: upTo(2_000).optional(),
      birthOrder: nameField.optional(),
      disposition: textField.optional(),
      insanity: textField.optional(),
      notes: textField.optional(),
    }),
    secrets: listOf(nameField)
      .optional()
      .describe('What only the Storyteller knows. No player sees it.'),
  })
  .meta(POOLS);

export type PalladiumSheet = z.infer<typeof sheetSchema>;
export type Skill = z.infer<typeof skill>;
export type Ongoing = z.infer<typeof ongoing>;

/** The entry of that name in the sheet's `bonuses`, or 0. */
export function findBonus({ bonuses }: PalladiumSheet, name: string): number {
  const key = normalizeName(name);
  return Object.entries(bonuses).find(([own]) => normalizeName(own) === key)?.[1] ?? 0;
}

export function redact({ secrets: _secrets, ...open }: PalladiumSheet): PalladiumSheet {
  return open;
}

export function upTo(max: number): z.ZodInt {
  return z.int().min(0).max(max);
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(LIMITS.list);
}

/** For comparing names regardless of letter case, spacing and punctuation: "Lore:Immortals". */
export function normalizeName(name: string): string {
  return normalizeUnicode(name)
    .toLowerCase()
    .replace(/[\s.:_-]/g, '');
}
