import { hasSheet, isImmortal, type Actor, type Others } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { ActionFacts } from '../facts.js';
import { Refusal } from '../refusal.js';
import type { Action, Question, Scene } from '../ruleset.js';
import type { JsonObject } from '../sheets/merge-patch.js';
import { parseOrRefuse } from '../sheets/parse.js';

type Asked = Pick<ActionFacts, 'character' | 'type' | 'input' | 'others'>;

/** One of a ruleset's actions or questions, by its type. */
export function offered<Kind extends Action | Question>(
  all: Readonly<Record<string, Kind>>,
  type: string,
): Kind {
  const found = Object.hasOwn(all, type) ? all[type] : undefined;
  if (found) return found;
  const known = Object.keys(all).join(', ');
  const detail = `This ruleset has no "${type}". ${known ? `Choose from ${known}.` : 'It has none at all.'}`;
  throw Refusal.ofFields('invalid-action', [{ pointer: '/type', detail }]);
}

export function inputOf({ input, rule }: Action | Question, stated: JsonObject): JsonObject {
  return parseOrRefuse(input, stated, { code: 'invalid-action', rule });
}

export function judgeAction(scene: Scene, facts: ActionFacts, actor: (id: string) => Actor): void {
  const action = offered(scene.ruleset.actions, facts.type);
  const doer = actor(facts.character);
  if (!hasSheet(doer) || !(isImmortal(doer) || action.beforeFirstDeath)) {
    throw new Refusal('invalid-action', `${doer.name} is not immortal.`, { rule: action.rule });
  }
  action.perform(scene, doer, inputOf(action, facts.input), othersIn(facts, actor));
}

export function answerQuestion(
  scene: Scene,
  asked: Asked,
  actor: (id: string) => Actor,
): JsonObject {
  const question = offered(scene.ruleset.questions, asked.type);
  const subject = actor(asked.character);
  if (!hasSheet(subject)) {
    throw new Refusal('invalid-action', `${subject.name} is mortal, and has no sheet.`, {
      rule: question.rule,
    });
  }
  return question.answer(scene, subject, inputOf(question, asked.input), othersIn(asked, actor));
}

function othersIn({ others }: Asked, actor: (id: string) => Actor): Others<Sheet> {
  return Object.fromEntries(Object.entries(others).map(([field, id]) => [field, actor(id)]));
}
