import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { nameField } from '../../sheets/traits.js';
import { action } from './definers.js';
import { buyDot, experienceField } from './experience.js';
import { formatHeld, payFor, pointsField } from './quickening.js';
import { demandSword, describeLowCapacity, swordLabel, takesProficiencies } from './swords.js';
import { traitRating } from './traits.js';

export const QUINTESSENCE_PER_POINT = 2;

const POWER = { rule: 'G15', field: 'power' };

export const spend = action({
  rule: 'G6',
  summary: 'Spends temporary points on anything that has no action of its own.',
  input: z.strictObject({ points: pointsField.min(1) }),
  perform(scene, actor, { points }) {
    payFor(scene, actor, { rule: 'G6', amount: points, reason: 'spent' }, () =>
      scene.step(
        'G6',
        `${actor.name} spends ${formatCount(points, 'point')}, and has ${formatHeld(actor.sheet)}.`,
      ),
    );
  },
});

export const buyPower = action({
  rule: 'G15',
  summary: 'Buys one dot of a Proficiency, at the price that the Storyteller states.',
  storyteller: 'only',
  input: z.strictObject({ power: nameField, experience: experienceField }),
  perform(scene, actor, { power, experience }) {
    buyDot(scene, actor, { group: 'proficiencies', name: power }, experience, POWER);
  },
});

export const usePower = action({
  rule: 'G15',
  summary: 'Uses a Proficiency, for the temporary points that the Storyteller states.',
  input: z.strictObject({
    power: nameField,
    points: pointsField,
    sword: nameField.optional().describe('The sword that it works through, if any.'),
  }),
  perform(scene, actor, { power, points, sword: name }) {
    const dots = traitRating(actor.sheet, { group: 'proficiencies', name: power });
    scene.demand(dots > 0, POWER, `${actor.name} has no dots in ${power}.`);
    const requirement = { rule: 'G5', field: 'sword' };
    const sword = name === undefined ? undefined : demandSword(scene, actor, name, requirement);
    if (sword) scene.demand(takesProficiencies(sword), requirement, describeLowCapacity(sword));
    payFor(scene, actor, { rule: 'G15', amount: points, reason: 'proficiency' }, () => {
      const through = sword ? ` through ${swordLabel(sword)}` : '';
      scene.effect({ type: 'power', character: actor.id, power, dots });
      scene.step(
        'G15',
        `${actor.name} uses ${power} ${dots}${through} for ${formatCount(points, 'point')}, and has ${formatHeld(actor.sheet)}.`,
      );
    });
  },
});

export const siphon = action({
  rule: 'G15',
  summary: 'A mage draws off temporary points, and gains 2 Quintessence for each.',
  storyteller: 'only',
  input: z.strictObject({ points: pointsField.min(1) }),
  perform(scene, actor, { points }) {
    payFor(scene, actor, { rule: 'G15', amount: points, reason: 'siphoned' }, () => {
      const quintessence = points * QUINTESSENCE_PER_POINT;
      scene.effect({ type: 'siphoned', character: actor.id, quintessence });
      scene.step(
        'G15',
        `A mage siphons ${formatCount(points, 'point')} from ${actor.name}, and gains ${quintessence} Quintessence.`,
      );
    });
  },
});
