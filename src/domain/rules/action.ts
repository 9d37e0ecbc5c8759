import { z } from 'zod';
import type { Sheet } from './character-state.js';
import type { Options } from './options.js';
import type { Action, Question } from './ruleset.js';

/** The schema of an input field that names another character. List the field in `others` too. */
export const characterField = z
  .string()
  .min(1)
  .max(200)
  .meta({ description: "A character's id or slug.", 'x-character': true });

/** The schema of a beheading's choice that names someone who was there. */
export const slugField = characterField.describe("A character's slug.");

/** Identity functions that infer the input type of an action or a question from its schema. */
export function definersFor<S extends Sheet, O extends Options = Options>(): {
  action: <Input>(action: Action<S, O, Input>) => Action<S, O>;
  question: <Input>(question: Question<S, O, Input>) => Question<S, O>;
} {
  return { action: (action) => action, question: (question) => question };
}
