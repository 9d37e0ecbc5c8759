import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { question, type Quickened, type QuickenedScene } from './definers.js';
import { BEINGS } from './tables.js';

const rule = 'Q9';
const BLOOD_WORTH = 2;
const QUICKENING_PER_LEVEL = 5;

export const vampire = question({
  rule,
  summary: "What a vampire gets from this character's blood.",
  input: z.strictObject({
    bloodPoints: z.int().min(1).max(100).default(1).describe('How many the vampire drinks.'),
  }),
  answer(scene, actor, { bloodPoints }) {
    if (!describeEncounter(scene, actor, 'vampire')) {
      return { bloodPoints, potence: 0, celerity: 0, fortitude: 0, canBeEmbraced: true };
    }
    const { permanent } = actor.sheet.quickening;
    const worth = bloodPoints * BLOOD_WORTH;
    const levels = Math.floor(permanent / QUICKENING_PER_LEVEL);
    scene.step(
      rule,
      `Drinking ${formatCount(bloodPoints, 'blood point')} from ${actor.name} gives ${worth}.`,
    );
    if (levels > 0) {
      scene.step(
        rule,
        `While that blood lasts, it lends ${formatCount(levels, 'level')} each of Potence, Celerity and Fortitude.`,
      );
    }
    const disciplines = { potence: levels, celerity: levels, fortitude: levels };
    return { bloodPoints: worth, ...disciplines, canBeEmbraced: false };
  },
});

export const mage = question({
  rule,
  summary: 'What a mage makes of this character. The rulebook gives no figures.',
  input: z.strictObject({}),
  answer: (scene, actor) => ({ holdsQuintessence: describeEncounter(scene, actor, 'mage') }),
});

export const otherBeing = question({
  rule,
  summary: 'How the rest of the World of Darkness stands towards this character.',
  input: z.strictObject({ being: z.enum(['garou', 'changeling', 'wraith', 'mummy', 'demon']) }),
  answer(scene, actor, { being }) {
    const quickened = describeEncounter(scene, actor, being);
    return { description: quickened ? BEINGS[being] : null };
  },
});

/** Adds a step on how `being` sees the character. Returns whether the character is immortal. */
function describeEncounter(
  scene: QuickenedScene,
  actor: Quickened,
  being: keyof typeof BEINGS,
): boolean {
  const mortal = `${actor.name} is not yet Quickened, and to a ${being} is like any mortal.`;
  const quickened = isImmortal(actor);
  scene.step(rule, quickened ? BEINGS[being] : mortal);
  return quickened;
}
