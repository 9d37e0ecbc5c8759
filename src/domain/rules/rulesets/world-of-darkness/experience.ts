import { z } from 'zod';
import { definersFor } from '../../action.js';
import type { Options } from '../../options.js';
import type { Action } from '../../ruleset.js';

export const MAX_EXPERIENCE = 1_000_000;

/** The action `gain-experience`, under a rulebook's own rule id. */
export function defineGainExperience<S extends { experience: number }, O extends Options>(
  rule: string,
): Action<S, O> {
  return definersFor<S, O>().action({
    rule,
    summary: 'The Storyteller awards experience.',
    storyteller: 'only',
    beforeFirstDeath: true,
    input: z.strictObject({ points: z.int().min(1).max(MAX_EXPERIENCE) }),
    describe: ({ points }) => `gains ${points} experience`,
    perform(scene, { sheet, name }, { points }) {
      const room = MAX_EXPERIENCE - sheet.experience;
      const cause = `A sheet holds at most ${MAX_EXPERIENCE} experience.`;
      scene.demand(points <= room, { rule, field: 'points' }, cause);
      sheet.experience += Math.min(points, room);
      scene.step(rule, `${name} gains ${points} experience, and has ${sheet.experience}.`);
    },
  });
}
