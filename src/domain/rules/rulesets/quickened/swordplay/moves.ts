import { z } from 'zod';
import { formatCount } from '../../../../text/format.js';
import { paymentFields } from '../../world-of-darkness/dice.js';
import type { FreeMove } from '../../world-of-darkness/swordplay/book.js';
import { diceField, invalidDetail } from '../../world-of-darkness/swordplay/moves.js';
import { MAX_DAMAGE, MAX_DOTS, PHYSICAL, type Physical } from '../sheet.js';
import { formatTrait } from '../traits.js';
import { describeHealth } from '../wounds.js';
import { ratingOf, type Duellist } from './bout.js';

export const detailsSchema = z
  .strictObject({
    dice: diceField,
    ...paymentFields,
    points: z.int().min(1).max(MAX_DAMAGE).describe('For spend-to-heal: 1 unless stated.'),
    attribute: z
      .enum(PHYSICAL)
      .describe('For boost. If left out, Dexterity, then Stamina, then Strength.'),
  })
  .partial();

export type Details = z.infer<typeof detailsSchema>;

/** The order in which dots help most in a duel. */
const BOOST_ORDER = ['dexterity', 'stamina', 'strength'] as const;

/** Q3, Q7: the uses of temporary Quickening that take no time. */
export const FREE_MOVES: Readonly<Record<string, FreeMove<Duellist, Details>>> = {
  'spend-to-heal': {
    summary: 'Spends temporary points, each of which heals a level at once. It takes no time.',
    takes: ['points'],
    offered: ({ temporary, health }) => temporary > 0 && health.damage > 0,
    perform(referee, duellist, { points = 1 } = {}) {
      const { form, health } = duellist;
      const most = Math.min(duellist.temporary, health.damage);
      if (points > most) {
        const detail = `${form.name} can spend at most ${formatCount(most, 'point')} on that.`;
        throw invalidDetail('Q3', 'points', detail);
      }
      duellist.temporary -= points;
      health.damage -= points;
      referee.step(
        'Q3',
        () =>
          `${form.name} spends ${formatCount(points, 'point')} of Quickening to heal, and is ${describeHealth(health)}.`,
      );
    },
  },

  boost: {
    summary:
      'Spends a temporary point on a physical dot for the scene, once a round. It takes no time.',
    takes: ['attribute'],
    offered: (duellist) =>
      duellist.temporary > 0 &&
      !duellist.boosted &&
      !duellist.unconscious &&
      firstBoostable(duellist) !== undefined,
    perform(referee, duellist, { attribute = firstBoostable(duellist) } = {}) {
      if (!attribute || ratingOf(duellist, attribute) === MAX_DOTS) {
        throw invalidDetail('Q3', 'attribute', `No trait passes ${MAX_DOTS}.`);
      }
      duellist.temporary -= 1;
      duellist.boosts[attribute] += 1;
      duellist.boosted = true;
      referee.step(
        'Q3',
        () =>
          `${duellist.form.name} spends a point of Quickening, and has ${formatTrait(attribute)} ${ratingOf(duellist, attribute)} for the scene.`,
      );
    },
  },

  wake: {
    summary: 'Spends a temporary point to come to. It takes no time.',
    offered: ({ temporary, unconscious }) => unconscious && temporary > 0,
    perform(referee, duellist) {
      duellist.temporary -= 1;
      duellist.unconscious = false;
      referee.step('Q7', () => `${duellist.form.name} spends a point of Quickening, and comes to.`);
    },
  },
};

function firstBoostable(duellist: Duellist): Physical | undefined {
  return BOOST_ORDER.find((attribute) => ratingOf(duellist, attribute) < MAX_DOTS);
}
