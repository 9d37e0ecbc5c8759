import { sum } from 'es-toolkit/math';
import { z } from 'zod';
import { characterField } from '../../../action.js';
import { hasSheet } from '../../../actor.js';
import { formatCount } from '../../../../text/format.js';
import { action, type Character, type PalladiumScene } from '../definers.js';
import { normalizeName, LIMITS } from '../fields.js';
import { describePoints, endPossession, resistPossession, addPoints } from '../light-dark.js';
import { HAYOKA } from '../tables/powers.js';
import { currentAge } from '../growth.js';

const CLEANSED_SAVE = 15;

export const rollLightDark = action({
  rule: 'P1',
  summary: "Sets an NPC's light or dark points, with 1d4 for each century lived.",
  storyteller: 'only',
  input: z.strictObject({}),
  perform(scene, actor) {
    demandLightDark(scene);
    const count = Math.floor(currentAge(actor) / 100);
    const { result } = scene.roll('light-dark', { count, sides: 4 }, (faces) =>
      sum(faces.map((face) => (face <= 2 ? 1 : -1))),
    );
    actor.sheet.lightDark = result;
    scene.step(
      'P1',
      `After ${formatCount(count, 'century', 'centuries')}, ${actor.name} has ${describePoints(result)}.`,
    );
  },
});

export const faceDouble = action({
  rule: 'P4',
  summary:
    "Records the duel with a possessed immortal's double, which magic allows once in a life.",
  storyteller: 'only',
  input: z.strictObject({ won: z.boolean().describe('Whether the former self won.') }),
  perform(scene, actor, { won }) {
    const { sheet, name } = actor;
    const at = { rule: 'P4', field: 'type' };
    demandLightDark(scene);
    const possessed = scene.demand(!!sheet.possession, at, `${name} is not possessed.`);
    scene.demand(!sheet.facedDouble, at, `${name} has faced the double once already.`);
    sheet.facedDouble = true;
    if (won && possessed) {
      scene.ruling(
        'P4',
        `The double is beaten: ${endPossession(scene, actor)}, and still has ${describePoints(sheet.lightDark)}.`,
      );
    } else {
      scene.step('P4', `${name} faces the double, and is unchanged. There is no second chance.`);
    }
  },
});

export const cleanse = action({
  rule: 'P4',
  summary: `A Hayoka takes light or dark points. With none left, ${CLEANSED_SAVE} on a d20 ends a possession.`,
  storyteller: 'only',
  input: z.strictObject({
    hayoka: characterField.describe('A mortal, or an immortal with that ability of The Last.'),
    points: z.int().min(1).max(LIMITS.quickening).optional().describe('All, if left out.'),
  }),
  others: { hayoka: 'willing' },
  perform(scene, actor, { points }, { hayoka }) {
    const { sheet, name } = actor;
    const at = { rule: 'P4', field: 'hayoka' };
    demandLightDark(scene);
    const another = scene.demand(
      !!hayoka && hayoka.id !== actor.id,
      at,
      'The Hayoka must be someone else.',
    );
    if (!hayoka || !another) return;
    const gifted = hayoka.sheet?.lastAbilities.map(normalizeName).includes(HAYOKA) ?? true;
    scene.demand(gifted, at, `${hayoka.name} is no Hayoka.`);

    const held = Math.abs(sheet.lightDark);
    scene.demand(
      points ? points <= held : held > 0 || !!sheet.possession,
      { rule: 'P4', field: 'points' },
      `${name} has ${describePoints(sheet.lightDark)}.`,
    );
    const taken = Math.sign(sheet.lightDark) * Math.min(points ?? held, held);
    addPoints(actor, -taken);
    scene.step(
      'P4',
      `${hayoka.name} takes ${describePoints(taken)} from ${name}, who is left with ${describePoints(sheet.lightDark)}.`,
    );
    if (sheet.possession && sheet.lightDark === 0) rollToEndPossession(scene, actor);

    if (!hasSheet(hayoka) || taken === 0) return;
    addPoints(hayoka, taken);
    scene.step('P4', `${hayoka.name} now has ${describePoints(hayoka.sheet.lightDark)}.`);
    resistPossession(scene, hayoka, taken, 'hayoka-possession');
  },
});

function rollToEndPossession(scene: PalladiumScene, actor: Character): void {
  const { result } = scene.roll('possession', { count: 1, sides: 20 });
  const outcome = result >= CLEANSED_SAVE ? endPossession(scene, actor) : 'the possession holds';
  scene.step(
    'P4',
    `${actor.name} needs ${CLEANSED_SAVE} on a d20, and rolls ${result}: ${outcome}.`,
  );
}

function demandLightDark(scene: PalladiumScene): void {
  const cause = 'This campaign plays without light and dark points.';
  scene.demand(scene.options.lightDark, { rule: 'P4', field: 'type' }, cause);
}
