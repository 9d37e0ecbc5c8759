import { sumBy } from 'es-toolkit/math';
import { z } from 'zod';
import { formatList } from '../../../text/format.js';
import { formatDice } from '../../dice/storyteller-pool.js';
import { hints } from '../../sheets/hints.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { dotsIn, nameField } from '../../sheets/traits.js';
import { discoverSkill } from './absorbed-skills.js';
import { action, question, type Character, type DimnessScene } from './definers.js';
import { describeHealth, isDown } from './health.js';
import { describeOpenPool, difficultyField, formatSuccesses, rollOpenPool } from './open-pool.js';
import { foldName, isKnown, MAX_DOTS, type Gift } from './sheet.js';
import { payWillpower } from './spending.js';
import { SWORD_USES, swordDice } from './sword.js';
import { DIFFICULTIES } from './tables.js';
import {
  findBoost,
  findDots,
  isPower,
  knownTraits,
  levelsIgnored,
  workingGifts,
} from './traits.js';

const rule = 'D15';

const rollSchema = z.strictObject({
  traits: z
    .array(nameField)
    .meta({
      ...hints.namesFrom('statistics', 'skills', 'backgrounds', 'gifts'),
      ...hints.suggestions(['Willpower', 'Quickening', 'Arcane']),
    })
    .min(1)
    .max(2)
    .describe('One trait, or two to add. Willpower, Quickening, Arcane and gifts count as traits.'),
  difficulty: difficultyField.default(DIFFICULTIES.usual).describe('What a die must total.'),
  modifier: z
    .int()
    .min(-MAX_DOTS)
    .max(MAX_DOTS)
    .optional()
    .describe('Dice more or fewer, as the Storyteller calls them out.'),
  sword: z.enum(SWORD_USES).optional().describe("Adds the bonded weapon's dice for this use."),
  insist: insistField,
});

type RollInput = z.infer<typeof rollSchema>;
type RollResult = { success: boolean } & Record<'successes' | 'dice' | 'difficulty', number>;

export const roll = action({
  rule,
  summary: 'Rolls one trait, or two together. A point of Willpower buys a success.',
  beforeFirstDeath: true,
  input: rollSchema.extend({
    willpower: z
      .boolean()
      .default(false)
      .describe('Spends a point, for a success and for the gifts that cost Willpower.'),
  }),
  describe: ({ traits }) => `rolls ${formatList(traits)}`,
  perform(scene, actor, { willpower, ...input }) {
    demandRollable(scene, actor, input);
    for (const trait of input.traits)
      if (dotsIn(actor.sheet.absorbed.skills, trait)) discoverSkill(scene, actor, trait, 'traits');
    if (willpower) payWillpower(scene, actor, 1);
    const result = rollTraits(scene, actor, input, willpower);
    scene.effect({ type: 'roll', character: actor.id, ...result });
  },
});

export const askRoll = question({
  rule,
  summary: 'Rolls one trait, or two together, and stores nothing. No success can be bought.',
  input: rollSchema,
  answer(scene, actor, input) {
    demandRollable(scene, actor, input);
    return rollTraits(scene, actor, input, false);
  },
});

function demandRollable(scene: DimnessScene, actor: Character, input: RollInput): void {
  const { name, sheet } = actor;
  const { traits, insist } = input;
  const at = { rule, field: 'traits' };
  const known = knownTraits(sheet);
  for (const trait of traits) demandNoNearMiss(scene, { name: trait, known, insist }, at);
  const isDistinct = new Set(traits.map(foldName)).size === traits.length;
  scene.demand(isDistinct, at, 'A trait counts only once in a roll.');
  const cause = `${name} is ${describeHealth(sheet.health)}, and cannot act.`;
  scene.demand(!isDown(sheet), { rule: 'D9' }, cause);
}

function rollTraits(
  scene: DimnessScene,
  actor: Character,
  input: RollInput,
  spendsWillpower: boolean,
): RollResult {
  const { traits, difficulty } = input;
  const gifts = workingGifts(actor.sheet, spendsWillpower);
  const rated = traits.map((name) => ({ name, dots: rateTrait(scene, actor, name, gifts) }));
  const changes = listChanges(scene, actor, input, gifts).filter(({ dice }) => dice !== 0);
  const dice = Math.max(0, sumBy(rated, ({ dots }) => dots) + sumBy(changes, (one) => one.dice));
  const rolled = rollOpenPool(scene, 'roll', { dice, difficulty });

  const pool = rated.map(({ name, dots }) =>
    dots > 0 ? `${name} ${dots}` : `${name} with no dots`,
  );
  const phrases = changes.map(
    ({ dice: by, why }) => `${formatDice(Math.abs(by))} ${by > 0 ? 'more' : 'fewer'}${why}`,
  );
  const changed = phrases.length > 0 ? `, with ${formatList(phrases)},` : '';
  scene.ruling(
    rule,
    `${actor.name} rolls ${formatList(pool)}${changed} at difficulty ${difficulty}, and gets ${describeOpenPool(rolled)}.`,
  );
  const successes = rolled.result + Number(spendsWillpower);
  if (spendsWillpower) scene.ruling('D5', `Willpower makes that ${formatSuccesses(successes)}.`);
  return { success: successes > 0, successes, dice, difficulty };
}

/** A trait's dice. A gift that its owner does not know of gives 0, so that a roll cannot reveal it. */
function rateTrait(
  scene: DimnessScene,
  { sheet }: Character,
  trait: string,
  working: readonly Gift[],
): number {
  const dots = findDots(sheet, trait);
  const gift = sheet.gifts.find((one) => isKnown(one) && foldName(one.name) === foldName(trait));
  if (dots !== undefined || !gift) return dots ?? 0;
  const isCostly = workingGifts(sheet, true).includes(gift);
  const cause = `The gift ${gift.name} ${isCostly ? 'takes a point of Willpower' : 'is asleep'}.`;
  const works = scene.demand(working.includes(gift), { rule: 'D4', field: 'traits' }, cause);
  return works ? gift.level : 0;
}

function listChanges(
  { options }: DimnessScene,
  { sheet }: Character,
  { traits, modifier = 0, sword }: RollInput,
  gifts: readonly Gift[],
): { dice: number; why: string }[] {
  const boost = findBoost(gifts, traits);
  const isHindered = !traits.some((trait) => isPower(sheet, trait));
  const felt = Math.max(0, sheet.health.damage - levelsIgnored(gifts));
  return [
    { dice: modifier, why: '' },
    { dice: boost?.level ?? 0, why: ` for the gift ${boost?.name}` },
    { dice: sword ? swordDice(sheet, options)[sword] : 0, why: ' for the bonded weapon' },
    { dice: isHindered ? -felt : 0, why: ' for wounds' },
  ];
}
