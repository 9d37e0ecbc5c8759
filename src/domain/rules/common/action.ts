import type { JsonObject } from '../../json/json-object.js';
import { hasSheet, isImmortal, type Actor, type Others } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { ActionFacts } from '../facts.js';
import { Refusal } from '../refusal.js';
import type { Action, Question, Scene } from '../ruleset.js';
import { parseOrRefuse } from '../sheets/parse.js';

type QuestionFacts = Pick<ActionFacts, 'character' | 'type' | 'input' | 'others'>;

/** Finds one of a ruleset's actions or questions, or refuses an unknown type. */
export function findByType<Kind extends Action | Question>(
  all: Readonly<Record<string, Kind>>,
  type: string,
): Kind {
  const found = Object.hasOwn(all, type) ? all[type] : undefined;
  if (found) return found;
  const known = Object.keys(all).join(', ');
  const detail = `This ruleset has no "${type}". ${known ? `Choose from ${known}.` : 'It has none at all.'}`;
  throw Refusal.ofFields('invalid-action', [{ pointer: '/type', detail }]);
}

export function parseInput({ input, rule }: Action | Question, stated: JsonObject): JsonObject {
  return parseOrRefuse(input, stated, { code: 'invalid-action', rule });
}

export function judgeAction(scene: Scene, facts: ActionFacts, actor: (id: string) => Actor): void {
  const action = findByType(scene.ruleset.actions, facts.type);
  const subject = actor(facts.character);
  if (!hasSheet(subject) || !(isImmortal(subject) || action.beforeFirstDeath)) {
    throw new Refusal('invalid-action', `${subject.name} is not immortal.`, { rule: action.rule });
  }
  action.perform(scene, subject, parseInput(action, facts.input), othersIn(facts, actor));
}

export function answerQuestion(
  scene: Scene,
  facts: QuestionFacts,
  actor: (id: string) => Actor,
): JsonObject {
  const question = findByType(scene.ruleset.questions, facts.type);
  const subject = actor(facts.character);
  if (!hasSheet(subject)) {
    throw new Refusal('invalid-action', `${subject.name} is mortal, and has no sheet.`, {
      rule: question.rule,
    });
  }
  return question.answer(scene, subject, parseInput(question, facts.input), othersIn(facts, actor));
}

function othersIn({ others }: QuestionFacts, actor: (id: string) => Actor): Others<Sheet> {
  return Object.fromEntries(Object.entries(others).map(([field, id]) => [field, actor(id)]));
}
