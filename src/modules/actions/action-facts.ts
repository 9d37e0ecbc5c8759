import type { JsonObject } from '../../domain/json/json-object.js';
import { parseInput } from '../../domain/rules/common/action.js';
import type { ActionFacts } from '../../domain/rules/facts.js';
import { pointerTo, Refusal } from '../../domain/rules/refusal.js';
import type { Action, Question } from '../../domain/rules/ruleset.js';
import type { PrepareContext } from '../deeds/deed-kind.js';
import type { ActionInput } from './action.dto.js';

/** `insist` is a field of adjustments too, so a request's parser does not gather it in `details`. */
export function toDetails({ details, insist }: Partial<ActionInput>): JsonObject {
  return { ...details, ...(insist !== undefined && { insist }) };
}

/** The facts of an action or a question, with ids for the other characters that its input names. */
export async function withOthers(
  lookUp: PrepareContext['lookUp'],
  offer: Action | Question,
  facts: Omit<ActionFacts, 'others'>,
): Promise<ActionFacts> {
  const input = parseInput(offer, facts.input);
  const named = Object.keys(offer.others ?? {}).flatMap((field) => {
    const value = input[field];
    return typeof value === 'string' ? [[field, value] as const] : [];
  });
  const people = await lookUp(named.map(([, value]) => value));
  const others: Record<string, string> = {};
  for (const [field, value] of named) {
    const { id } = people.required(value, pointerTo(field));
    if (id === facts.character || Object.values(others).includes(id)) {
      const flaw = { pointer: pointerTo(field), detail: 'This must be someone else.' };
      throw Refusal.ofFields('invalid-action', [flaw], offer.rule);
    }
    others[field] = id;
  }
  return { ...facts, input: { ...facts.input, ...others }, others };
}
