import { uniqBy } from 'es-toolkit/array';
import { clamp, sumBy } from 'es-toolkit/math';
import { z } from 'zod';
import { foldKey } from '../../../json/json-object.js';
import { formatList } from '../../../text/format.js';
import { MAX_DICE } from '../../dice/dice.js';
import { describePool, formatDice, rollPool } from '../../dice/storyteller-pool.js';
import type { Scene } from '../../ruleset.js';
import { hints } from '../../sheets/hints.js';
import { nameField } from '../../sheets/traits.js';
import { countSuccesses, describeTotal, DIFFICULTY } from './dice.js';

const MAX_MODIFIER = 20;

/** The fields that the action `roll` and the question `roll` share. */
export const traitRollFields = {
  traits: z
    .array(nameField)
    .meta({
      ...hints.namesFrom('attributes', 'abilities', 'backgrounds'),
      ...hints.suggestions(['Willpower']),
    })
    .min(1)
    .max(2)
    .describe('One trait, or two to add, such as an attribute and an ability.'),
  difficulty: z
    .int()
    .min(DIFFICULTY.easiest)
    .max(DIFFICULTY.hardest)
    .default(DIFFICULTY.usual)
    .describe('The lowest face that succeeds.'),
  modifier: z
    .int()
    .min(-MAX_MODIFIER)
    .max(MAX_MODIFIER)
    .optional()
    .describe('Dice to add or take away, as the Storyteller calls for.'),
};

export interface RatedTrait {
  /** As it is read aloud. */
  readonly name: string;
  readonly dots: number;
}

export interface TraitRoll {
  readonly rule: string;
  /** The name of whoever rolls. */
  readonly roller: string;
  readonly traits: readonly RatedTrait[];
  readonly difficulty: number;
  /** Dice added to the pool, or taken from it, for any reason but wounds. */
  readonly modifier?: number;
  /** The dice that wounds take from the pool. */
  readonly penalty: number;
  /** Successes that are bought or granted. The caller takes the payment. */
  readonly automatic?: number;
}

export type TraitRollResult = Readonly<
  Record<'success' | 'botch', boolean> & Record<'successes' | 'dice' | 'difficulty', number>
>;

/** Rolls the traits' dots as the dice named `roll`, and adds the steps. */
export function rollTraits(
  scene: Pick<Scene, 'roll' | 'step' | 'demand'>,
  { rule, roller, traits, difficulty, modifier = 0, penalty, automatic = 0 }: TraitRoll,
): TraitRollResult {
  const isDistinct = uniqBy(traits, ({ name }) => foldKey(name)).length === traits.length;
  scene.demand(isDistinct, { rule, field: 'traits' }, 'A trait counts only once in a roll.');
  const dice = clamp(sumBy(traits, ({ dots }) => dots) + modifier - penalty, 0, MAX_DICE);
  const roll = rollPool(scene, 'roll', { dice, difficulty });
  const pool = traits.map(({ name, dots }) => (dots > 0 ? `${name} ${dots}` : `untrained ${name}`));
  const changes = [
    ...(modifier === 0
      ? []
      : [`${formatDice(Math.abs(modifier))} ${modifier > 0 ? 'more' : 'fewer'}`]),
    ...(penalty === 0 ? [] : [`${formatDice(penalty)} lost to wounds`]),
  ];
  const changed = changes.length > 0 ? `, with ${formatList(changes)},` : '';
  scene.step(
    rule,
    `${roller} rolls ${pool.join(' + ')}${changed} at difficulty ${difficulty}, and gets ${describePool(roll)}.`,
  );
  if (automatic > 0) scene.step(rule, describeTotal(roll, automatic));
  const successes = countSuccesses(roll, automatic);
  const success = successes > 0;
  return { success, botch: !success && roll.result < 0, successes, dice, difficulty };
}
