import { mapValues } from 'es-toolkit';
import { amendStated } from '../../domain/json/merge-patch.js';
import { findByType, ACTION_RULES } from '../../domain/rules/common/action.js';
import { renamePeople, type ActionFacts } from '../../domain/rules/facts.js';
import { displayName, type DeedKind } from '../deeds/deed-kind.js';
import { withOthers } from './action-facts.js';
import { Action, ActionInput } from './action.dto.js';

export const ACTION: DeedKind<ActionFacts, ActionInput, Action> = {
  ...ACTION_RULES,
  input: ActionInput,
  reply: Action,
  onlyChangesSheet: true,
  shownToOwnPlayer: true,
  hiddenWithAnyPerson: true,
  blank: (character) => ({ kind: 'action', character, type: '', input: {}, others: {} }),

  // Only the ruleset can say which of the details name characters, and whether the action is secret.
  async prepare(deed, { type = deed.facts.type, details }, { ruleset, lookUp, nextGame }) {
    const action = findByType(ruleset.actions, type);
    const sameType = type === deed.facts.type;
    const newGame = action.opensGame && { game: await nextGame() };
    const input = { ...newGame, ...amendStated(sameType ? deed.facts.input : {}, details ?? {}) };
    const facts = await withOthers(lookUp, action, { ...deed.facts, type, input });
    const becomesSecret = action.storyteller === 'secret' && !sameType;
    return { ...deed, facts, visibility: becomesSecret ? 'storyteller' : deed.visibility };
  },

  renamePeople(before, rename) {
    const facts = renamePeople(before, rename);
    return { ...facts, input: { ...facts.input, ...facts.others } };
  },

  toReply: ({ facts: { character, type, input, others } }, { people }) => ({
    character: people.get(character),
    type,
    details: { ...input, ...mapValues(others, (id) => people.get(id)) },
  }),

  title: ({ character, type }) => `${displayName(character)} acts: ${type.replaceAll('-', ' ')}`,
};
