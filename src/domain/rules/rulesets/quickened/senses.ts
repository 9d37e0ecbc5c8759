import { z } from 'zod';
import { formatList, formatMeters } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { isImmortal, type Actor } from '../../actor.js';
import { distanceField } from '../../distances.js';
import type { Kill } from '../../kill.js';
import { question, type QuickenedScene } from './definers.js';
import type { QuickenedSheet } from './sheet.js';

export const SENSE_METERS = 300;
export const SIGNAL_METERS = 1000;

/** Q8: a kill by an immortal reveals its place to the immortals nearby. */
export function signalKill(
  scene: QuickenedScene,
  { striker, bystanders }: Kill<QuickenedSheet>,
): void {
  if (!striker) return;
  const alerted = bystanders
    .filter(({ distanceMeters }) => (distanceMeters ?? 0) <= SIGNAL_METERS)
    .map(({ character }) => character);
  scene.effect({ type: 'signal', radiusMeters: SIGNAL_METERS });
  for (const { id } of alerted) scene.effect({ type: 'alerted', character: id });

  const including =
    alerted.length > 0 ? `, including ${formatList(alerted.map(({ name }) => name))}` : '';
  scene.ruling(
    'Q8',
    `The exact place of the kill is known to every immortal within ${formatMeters(SIGNAL_METERS)}${including}.`,
  );
}

export const sense = question({
  rule: 'Q8',
  summary: 'Whether two characters feel each other at this distance. It takes no roll.',
  input: z.strictObject({
    target: characterField,
    distanceMeters: distanceField,
    inSight: z.boolean().default(false).describe('They can see each other.'),
  }),
  others: { target: 'affected' },
  answer(scene, actor, { distanceMeters, inSight }, { target }) {
    const answer = { senses: false, sensedBy: false, recognises: false, rangeMeters: SENSE_METERS };
    if (!target || !isLivingImmortal(actor) || !isLivingImmortal(target)) {
      scene.step('Q8', `Only living immortals feel each other, so ${actor.name} feels nothing.`);
      return answer;
    }
    const near = distanceMeters <= SENSE_METERS;
    const felt = near ? 'each feel a presence, with no direction' : 'feel nothing of each other';
    scene.ruling(
      'Q8',
      `The sense reaches ${formatMeters(SENSE_METERS)}. ${actor.name} and ${target.name} are ${distanceMeters > 0 ? `${formatMeters(distanceMeters)} apart` : 'side by side'}, and ${felt}.`,
    );
    if (inSight) scene.step('Q8', 'On sight, each knows the other for an immortal.');
    return { ...answer, senses: near, sensedBy: near, recognises: inSight };
  },
});

function isLivingImmortal(actor: Actor): boolean {
  return isImmortal(actor) && actor.status === 'alive';
}
