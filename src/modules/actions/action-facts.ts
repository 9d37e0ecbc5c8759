import type { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Action, Question } from '../../domain/rules/action.js';
import { inputOf } from '../../domain/rules/common/action.js';
import type { ActionFacts } from '../../domain/rules/facts.js';
import { pointerTo, Refusal } from '../../domain/rules/refusal.js';
import type { JsonObject } from '../../domain/rules/sheets/merge-patch.js';

export function blankAction(character: string): ActionFacts {
  return { kind: 'action', character, type: '', input: {}, others: {} };
}

/** An amendment keeps the fields that it does not name, and null removes one. */
export function inputWith(before: ActionFacts, type: string, details: JsonObject = {}): JsonObject {
  const kept = type === before.type ? before.input : {};
  const removed = ([field, value]: [string, unknown]): boolean =>
    value === null && Object.hasOwn(kept, field);
  return Object.fromEntries(
    Object.entries({ ...kept, ...details }).filter((entry) => !removed(entry)),
  );
}

/** The facts of an action or a question, with ids for the other characters that its input names. */
export async function withOthers(
  scope: Scope,
  directory: ReferenceResolver,
  offer: Action | Question,
  facts: Omit<ActionFacts, 'others'>,
): Promise<ActionFacts> {
  const input = inputOf(offer, facts.input);
  const named = Object.keys(offer.others ?? {}).flatMap((field) => {
    const value = input[field];
    return typeof value === 'string' ? [[field, value] as const] : [];
  });
  const people = await directory.lookUp(
    scope,
    'character',
    named.map(([, value]) => value),
  );
  const others: Record<string, string> = {};
  for (const [field, value] of named) {
    const { id } = people.required(value, pointerTo(field));
    if (id === facts.character || Object.values(others).includes(id)) {
      throw Refusal.ofFields(
        'invalid-action',
        [{ pointer: pointerTo(field), detail: 'This must be someone else.' }],
        offer.rule,
      );
    }
    others[field] = id;
  }
  return { ...facts, input: { ...facts.input, ...others }, others };
}
