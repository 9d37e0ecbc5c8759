import { mapValues } from 'es-toolkit';
import { amendStated } from '../../domain/json/merge-patch.js';
import { ACTION_RULES, describeAction, findByType } from '../../domain/rules/common/action.js';
import { renamePeople, type ActionFacts } from '../../domain/rules/facts.js';
import { displayName, type DeedKind, type Markup } from '../deeds/deed-kind.js';
import { toDetails, withOthers } from './action-facts.js';
import { Action, ActionInput } from './action.dto.js';

function announceAction(action: Action, { bold, plain, quote, whereAndWhen }: Markup): string {
  const roll = action.verdict?.effects.find(({ type }) => type === 'roll');
  const sentence = `${bold(displayName(action.character))} ${plain(action.summary)}${whereAndWhen(action)}`;
  const line = roll
    ? `🎲 ${sentence}, and ${'success' in roll && roll.success ? 'succeeds' : 'fails'}.`
    : `🎭 ${sentence}.`;
  return line + quote(action.notes);
}

export const ACTION: DeedKind<ActionFacts, ActionInput, Action> = {
  ...ACTION_RULES,
  input: ActionInput,
  reply: Action,
  onlyChangesSheet: true,
  shownToOwnPlayer: true,
  hiddenWithAnyPerson: true,
  blank: (character) => ({ kind: 'action', character, type: '', input: {}, others: {} }),

  // Only the ruleset can say which of the details name characters, and whether the action is secret.
  async prepare(deed, request, { ruleset, lookUp, nextGame }) {
    const { type = deed.facts.type } = request;
    const action = findByType(ruleset.actions, type);
    const sameType = type === deed.facts.type;
    const newGame = action.opensGame && { game: await nextGame() };
    const input = {
      ...newGame,
      ...amendStated(sameType ? deed.facts.input : {}, toDetails(request)),
    };
    const facts = await withOthers(lookUp, action, { ...deed.facts, type, input });
    const becomesSecret = action.storyteller === 'secret' && !sameType;
    return { ...deed, facts, visibility: becomesSecret ? 'storyteller' : deed.visibility };
  },

  renamePeople(before, rename) {
    const facts = renamePeople(before, rename);
    return { ...facts, input: { ...facts.input, ...facts.others } };
  },

  toReply: ({ facts }, { people, ruleset }) => ({
    character: people.get(facts.character),
    type: facts.type,
    details: { ...facts.input, ...mapValues(facts.others, (id) => people.get(id)) },
    summary: describeAction(ruleset, facts),
  }),

  title: ({ character, summary }) => `${displayName(character)} ${summary}`,

  announcedOnRequest: true,
  announce: announceAction,
};
