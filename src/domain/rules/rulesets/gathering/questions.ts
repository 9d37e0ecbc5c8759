import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { describePool, rollPool } from '../../dice/storyteller-pool.js';
import { describeCost } from './bonding.js';
import { question } from './definers.js';
import { traitField } from './experience.js';
import { HEALING } from './health.js';
import { QUINTESSENCE_PER_POINT } from './powers.js';
import { demandImmortal, pointsField } from './quickening.js';
import { findSword, maxCapacity, swordLabel } from './swords.js';
import { capacityCost, DIFFICULTY, YEARS_PER_FLASHBACK_DOT } from './tables.js';
import { demandTrait, GROUPS, nextDotCost, raiseTrait, traitRating } from './traits.js';

const SUCCESSES_PER_FACT = 2;

export const cost = question({
  rule: 'G5',
  summary: "What the next dot of a trait costs, or the next point of a sword's capacity.",
  input: z.strictObject({ group: z.enum([...GROUPS, 'capacity']), trait: traitField }),
  answer(scene, actor, { group, trait: name }) {
    const { sheet } = actor;
    if (group === 'capacity') {
      const sword = findSword(sheet, name);
      const capacity = sword?.capacity ?? 0;
      const price = capacityCost(capacity);
      scene.step('G5', `A capacity of ${capacity + 1} costs ${describeCost(price)}.`);
      if (sword && capacity >= maxCapacity(sword)) {
        scene.ruling(
          'G5',
          `It cannot be bought until the rating of ${swordLabel(sword)} is higher.`,
        );
      }
      return price;
    }
    const requirement = { rule: 'G5', field: 'trait' };
    const trait = demandTrait(scene, actor, { group, trait: name }, requirement);
    const experience = trait ? nextDotCost(sheet, trait) : null;
    // Raising the trait on the scene's copy of the sheet refuses a dot that cannot be bought.
    if (trait && raiseTrait(scene, actor, trait, requirement)) {
      const price =
        experience === null ? 'what the Storyteller states' : `${experience} experience`;
      scene.ruling('G5', `Raising ${trait.name} to ${traitRating(sheet, trait)} costs ${price}.`);
    }
    return { permanent: 0, experience };
  },
});

export const flashback = question({
  rule: 'G14',
  summary: 'Rolls Intelligence + Flashback for how many facts a flashback must reveal.',
  input: z.strictObject({}),
  answer(scene, { sheet, name, age }) {
    const held = traitRating(sheet, { group: 'backgrounds', name: 'flashback' });
    const dots = Math.min(held, Math.floor((age ?? Infinity) / YEARS_PER_FLASHBACK_DOT));
    const cause = `${name} needs a dot of Flashback, and ${YEARS_PER_FLASHBACK_DOT} years of age for it.`;
    scene.demand(dots > 0, { rule: 'G14' }, cause);
    if (dots < held) scene.ruling('G14', `At this age, Flashback counts as ${dots}.`);

    const difficulty = DIFFICULTY.flashback;
    const dice = sheet.attributes.intelligence + dots;
    const roll = rollPool(scene, 'flashback', { dice, difficulty });
    const facts = Math.floor(Math.max(0, roll.result) / SUCCESSES_PER_FACT);
    scene.step(
      'G14',
      `${name} rolls Intelligence + Flashback at difficulty ${difficulty} and gets ${describePool(roll)}. The Storyteller owes ${facts > 0 ? formatCount(facts, 'fact') : 'no facts'}.`,
    );
    return { facts };
  },
});

export const mage = question({
  rule: 'G15',
  summary: 'How much Quintessence a mage would gain by siphoning.',
  input: z.strictObject({
    points: pointsField.optional().describe('All the temporary points if left out.'),
  }),
  answer(scene, actor, { points: wanted = Infinity }) {
    demandImmortal(scene, actor, 'G15');
    const { sheet, name } = actor;
    const points = Math.min(wanted, sheet.quickening.temporary);
    const quintessence = points * QUINTESSENCE_PER_POINT;
    scene.step(
      'G15',
      points > 0
        ? `A mage who siphons ${formatCount(points, 'point')} from ${name} gains ${quintessence} Quintessence. None can flow the other way.`
        : `A mage gains nothing from ${name}.`,
    );
    return { points, quintessence };
  },
});

export const vampire = question({
  rule: 'G7',
  summary: "What a vampire's bite does. The rulebook says nothing of the blood or the Embrace.",
  input: z.strictObject({ levels: z.int().min(1).max(1000).default(1) }),
  answer(scene, actor, { levels }) {
    demandImmortal(scene, actor, 'G7');
    const points = levels * HEALING.pointsPerAggravated;
    const rounds = levels * HEALING.roundsPerAggravated;
    scene.step(
      'G7',
      `Fangs do aggravated damage: ${actor.name} heals ${formatCount(levels, 'level')} at a mortal's pace, or with ${points} points and ${rounds} undisturbed rounds.`,
    );
    return { aggravated: true, points, rounds };
  },
});

const WITHOUT_AIR = {
  underwater: { outcome: 'breathes', text: 'takes in oxygen through the skin, for any time' },
  smothered: { outcome: 'passes-out', text: 'passes out as a mortal would, but wakes sooner' },
  vacuum: { outcome: 'dies-and-revives', text: 'dies, though for good only if the head is lost' },
} as const;

export const breathing = question({
  rule: 'G15',
  summary: 'What becomes of an immortal who has no air.',
  input: z.strictObject({ where: z.enum(['underwater', 'smothered', 'vacuum']) }),
  answer(scene, actor, { where }) {
    demandImmortal(scene, actor, 'G15');
    const { outcome, text } = WITHOUT_AIR[where];
    scene.step('G15', `${actor.name} ${text}.`);
    return { outcome };
  },
});
