import { omit } from 'es-toolkit/object';
import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { normalizeUnicode } from '../../../text/unicode.js';
import type { RuleFlaw } from '../../refusal.js';
import { hints } from '../../sheets/hints.js';
import { healthSchema } from '../../sheets/storyteller.js';
import { nameField, traitsSchema } from '../../sheets/traits.js';
import { FLAWS, MERITS } from './tables.js';

/** The limit for the rating, Arcane, a gift's level, Willpower and every trait. */
export const MAX_DOTS = 100;
export const MAX_POINTS = 1_000_000;
export const MAX_DAMAGE = 1000;
export const MAX_GIFTS = 500;
export const MAX_DARK_TRAITS = 50;
const MAX_BOOSTS = 10;

export const gameField = z.int().min(1).max(1_000_000);

const dots = z.int().min(0).max(MAX_DOTS);
const points = z.int().min(0).max(MAX_POINTS);
export const traitsField = traitsSchema(MAX_DOTS);
const levels = z.int().min(0).max(MAX_DAMAGE);

const giftSchema = z.strictObject({
  name: nameField,
  level: dots.default(1).describe('At 0 the gift sleeps.').meta(hints.dots(5)),
  primary: z
    .boolean()
    .optional()
    .describe("The immortal's own gift. If none is marked, it is the first that does not say."),
  known: z
    .boolean()
    .optional()
    .describe('Whether the player knows of it. If left out, true once it is awake or if primary.'),
  boosts: z
    .array(nameField)
    .max(MAX_BOOSTS)
    .optional()
    .describe('A roll of any of these traits has one more die for each level of the gift.'),
  ignoresWounds: z
    .boolean()
    .optional()
    .describe('For each level of the gift, one level of wounds costs no die.'),
  costsWillpower: z
    .boolean()
    .optional()
    .describe('The gift works only in a roll on which Willpower is spent.'),
});

export type Gift = z.infer<typeof giftSchema>;

/** D1: every immortal has a primary gift. If none is marked, the first unmarked gift is primary. */
function withPrimary(gifts: Gift[]): Gift[] {
  const own =
    gifts.find(({ primary }) => primary) ?? gifts.find(({ primary }) => primary === undefined);
  return gifts.map((gift) => ({ ...gift, primary: gift.primary ?? gift === own }));
}

const POOLS = hints.pools(
  { title: 'Willpower', value: 'willpower.current', max: 'willpower.permanent' },
  { title: 'Vitae', value: 'derived.vitae.available', max: 'derived.vitae.capacity' },
);

export const sheetSchema = z
  .strictObject({
    statistics: traitsField.meta(hints.dots(10)),
    skills: traitsField.meta(hints.dots(10)),
    backgrounds: traitsField.describe('The rules read Age.').meta(hints.dots(5)),
    willpower: z.strictObject({ permanent: dots.min(1).meta(hints.dots(10)), current: dots }),
    nature: nameField,
    darkQuickening: z
      .strictObject({
        ownNature: nameField.describe('The nature that a won inner battle restores.'),
        traits: z.array(nameField).max(MAX_DARK_TRAITS).default([]),
      })
      .optional()
      .describe("Present while a victim's personality rules.")
      .meta(hints.inPlay()),
    quickening: z.strictObject({
      rating: dots.meta(hints.dots(10)),
      points: points.describe('They buy levels of rating, when a Quickening is absorbed.'),
    }),
    vitaeSpent: points
      .describe('Vitae that was spent or drained, and has not come back yet.')
      .meta(hints.inPlay()),
    gifts: z.array(giftSchema).max(MAX_GIFTS).overwrite(withPrimary),
    arcane: dots.describe('How readily the world overlooks this immortal.').meta(hints.dots(5)),
    bondedWeapons: z.array(nameField).max(2),
    training: z
      .strictObject({ weapon: nameField, daysLeft: points })
      .optional()
      .describe('A bond that adds nothing until its training is over.')
      .meta(hints.inPlay()),
    merits: z.array(z.enum(keysOf(MERITS))).max(keysOf(MERITS).length),
    flaws: z.array(z.enum(keysOf(FLAWS))).max(keysOf(FLAWS).length),
    health: healthSchema
      .extend({
        aggravated: levels.describe('How many of the levels lost are aggravated.'),
        severed: levels.describe('How many are lost limbs.'),
        holyGround: levels.describe('How many an immortal dealt on holy ground.'),
      })
      .meta(hints.inPlay()),
    healingRounds: points
      .optional()
      .describe('The rounds that count so far towards reviving, or towards the next healing.')
      .meta(hints.inPlay()),
    healingDays: points
      .optional()
      .describe('The days that count so far towards the next level of a wound that heals slowly.')
      .meta(hints.inPlay()),
    experience: points.describe('Unspent.'),
    absorbed: z
      .strictObject({
        dots: points.describe('What the Storyteller has yet to spend.'),
        skills: traitsField.describe('Dots that were spent, and have not come up in play.'),
      })
      .describe("The victims' learning. Kept from the players.")
      .meta(hints.inPlay()),
    game: gameField.describe('Kept from the players.').meta(hints.inPlay()),
    prizeWon: z.boolean().meta(hints.inPlay()),
  })
  .meta(POOLS);

export type DimnessSheet = z.infer<typeof sheetSchema>;
export type Health = DimnessSheet['health'];

/** False before First Death and for a mortal, who have no healing, gift or bond from it. */
export function hasQuickening({ quickening }: DimnessSheet): boolean {
  return quickening.rating > 0;
}

export function isKnown({ known, primary = false, level }: Gift): boolean {
  return known ?? (primary || level > 0);
}

/** The key by which gifts and weapons are compared, so that letter case does not matter. */
export function foldName(name: string): string {
  return normalizeUnicode(name).toLowerCase();
}

export function bondsAllowed({ merits }: Pick<DimnessSheet, 'merits'>): number {
  return merits.includes('two-swords') ? 2 : 1;
}

export function check(sheet: DimnessSheet): RuleFlaw[] {
  const { willpower, gifts, bondedWeapons, flaws, health } = sheet;
  const found: RuleFlaw[] = [];
  const report = (rule: string, pointer: string, detail: string): void =>
    void found.push({ rule, pointer, detail });
  const repeats = (names: readonly string[]): boolean =>
    new Set(names.map(foldName)).size < names.length;

  if (willpower.current > willpower.permanent) {
    const detail = `Current Willpower cannot exceed the permanent ${willpower.permanent}.`;
    report('D1', '/willpower/current', detail);
  }
  if (repeats(gifts.map(({ name }) => name))) {
    report('D4', '/gifts', 'Two gifts have the same name.');
  }
  if (gifts.filter(({ primary }) => primary).length > 1) {
    report('D4', '/gifts', 'Only one gift is primary.');
  }
  if (health.aggravated + health.severed + health.holyGround > health.damage) {
    const detail = 'The damage must include the aggravated, severed and holy ground levels.';
    report('D9', '/health/damage', detail);
  }
  if (bondedWeapons.length > bondsAllowed(sheet)) {
    report('D10', '/bondedWeapons', 'A second bonded weapon takes the merit two-swords.');
  }
  if (repeats(bondedWeapons)) report('D10', '/bondedWeapons', 'Two weapons have the same name.');
  if (repeats(flaws)) report('D14', '/flaws', 'A flaw is listed twice.');
  return found;
}

/** Removes the absorbed skills (D3), the unknown gifts (D4) and the Game's number (D11). */
export function redact(sheet: DimnessSheet): Omit<DimnessSheet, 'game' | 'absorbed'> {
  return { ...omit(sheet, ['game', 'absorbed']), gifts: sheet.gifts.filter(isKnown) };
}
