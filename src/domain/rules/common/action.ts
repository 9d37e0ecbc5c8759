import { lowerCase, mapValues } from 'es-toolkit';
import type { JsonObject } from '../../json/json-object.js';
import { hasSheet, isImmortal } from '../actor.js';
import type { DeedRules, JudgingContext, FindActor } from '../deed-rules.js';
import { actionFacts, type ActionFacts } from '../facts.js';
import { pointerTo, Refusal } from '../refusal.js';
import type { Action, Question, Ruleset, Scene } from '../ruleset.js';
import { findNearMiss } from '../sheets/near-miss.js';
import { parseOrRefuse } from '../sheets/parse.js';

export const ACTION_RULES: DeedRules<ActionFacts> = {
  name: 'action',
  schema: actionFacts,
  judge: judgeAction,
  secondsSpent,
  describe: ({ type, character }, nameOf) =>
    `the action "${lowerCase(type)}" of ${nameOf(character)}`,
};

/** Finds one of a ruleset's actions or questions, or refuses an unknown type. */
export function findByType<Kind extends Action | Question>(
  all: Readonly<Record<string, Kind>>,
  type: string,
): Kind {
  const found = Object.hasOwn(all, type) ? all[type] : undefined;
  if (found) return found;
  const known = Object.keys(all).join(', ');
  const likely = findNearMiss(type, Object.keys(all));
  const choice = likely ? `Did you mean "${likely}"?` : `Choose from ${known}.`;
  const detail = `This ruleset has no "${type}". ${known ? choice : 'It has none at all.'}`;
  throw Refusal.ofField('invalid-action', '/type', detail);
}

export function parseInput({ input, rule }: Action | Question, stated: JsonObject): JsonObject {
  return parseOrRefuse(input, stated, { code: 'invalid-action', rule });
}

/** An input that does not fit spends no time: `judgeAction` refuses it. */
export function secondsSpent({ actions }: Ruleset, { type, input }: ActionFacts): number {
  const action = findByType(actions, type);
  const parsed = action.seconds && action.input.safeParse(input);
  return (parsed?.success && action.seconds?.(parsed.data)) || 0;
}

/** What the character does in an action, to follow their name: "gains 5 experience". */
export function describeAction(ruleset: Ruleset | undefined, { type, input }: ActionFacts): string {
  const action =
    ruleset && Object.hasOwn(ruleset.actions, type) ? ruleset.actions[type] : undefined;
  const parsed = action?.describe && action.input.safeParse(input);
  return (
    (parsed?.success && action?.describe?.(parsed.data)) || `takes the action "${lowerCase(type)}"`
  );
}

/** Refuses a player who gives any of the fields that the action leaves to the Storyteller. */
export function assertNoStorytellerField({ storytellerFields = [] }: Action, stated: object): void {
  const errors = Object.entries(stated)
    .filter(([field, value]) => value !== undefined && storytellerFields.includes(field))
    .map(([field]) => ({ pointer: pointerTo(field), detail: 'Only a Storyteller may give this.' }));
  if (errors.length > 0) throw Refusal.ofFields('forbidden', errors);
}

function judgeAction(scene: Scene, facts: ActionFacts, { actor }: JudgingContext): void {
  const action = findByType(scene.ruleset.actions, facts.type);
  const subject = actor(facts.character);
  if (!hasSheet(subject) || !(isImmortal(subject) || action.beforeFirstDeath)) {
    throw new Refusal('invalid-action', `${subject.name} is not immortal.`, { rule: action.rule });
  }
  action.perform(scene, subject, parseInput(action, facts.input), mapValues(facts.others, actor));
}

export function answerQuestion(scene: Scene, facts: ActionFacts, actor: FindActor): JsonObject {
  const question = findByType(scene.ruleset.questions, facts.type);
  const subject = actor(facts.character);
  if (!hasSheet(subject)) {
    const cause = `${subject.name} is mortal, and has no sheet.`;
    throw new Refusal('invalid-action', cause, { rule: question.rule });
  }
  const others = mapValues(facts.others, actor);
  return question.answer(scene, subject, parseInput(question, facts.input), others);
}
