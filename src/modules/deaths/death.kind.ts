import { assertNoViolation, type Violation } from '../../core/records/violation.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { patched } from '../../domain/patch.js';
import { DEATH_RULES } from '../../domain/rules/common/death.js';
import type { DeathFacts } from '../../domain/rules/facts.js';
import { displayName, type DeedKind } from '../deeds/deed-kind.js';
import { Death, DeathInput } from './death.dto.js';

export function blankDeath(character: string): DeathFacts {
  return { kind: 'death', character, cause: null, killer: null };
}

/** Requests and imports both call this check, so that they refuse the same thing. */
export function checkKiller({ character, killer }: DeathFacts): Violation | undefined {
  if (killer !== character) return undefined;
  const detail = 'Nobody is their own killer. Leave the killer out, and say so in the cause.';
  return { code: 'impossible-deed', detail };
}

export const DEATH: DeedKind<DeathFacts, DeathInput, Death> = {
  ...DEATH_RULES,
  input: DeathInput,
  reply: Death,
  happensToMortals: true,
  blank: blankDeath,
  searchedFacts: ['cause'],
  referencesIn: ({ killer }) => [killer],

  toFacts(before, { cause, killer }, { people, at }) {
    const pointer = `${at}/killer`;
    const facts = patched(before, { cause, killer: killer && people.required(killer, pointer).id });
    assertNoViolation(checkKiller(facts), pointer);
    return facts;
  },

  toReply: ({ facts: { character, cause, killer }, victorVisibility }, { people }) => ({
    character: people.get(character),
    cause,
    killer: people.get(killer),
    victorVisibility,
  }),

  // The cause, notes and annotations are likely to reveal the killer, and so are hidden too.
  mask(deed) {
    if (deed.victorSeen) return deed;
    const facts = { ...deed.facts, cause: null, killer: null };
    return { ...deed, facts, notes: null, ...NO_ANNOTATIONS, victorVisibility: 'public' };
  },

  title: ({ character, killer }) =>
    killer ? `${killer.name} kills ${displayName(character)}` : `${displayName(character)} dies`,

  announce(death, { bold, quote, whereAndWhen }) {
    const { character, killer, cause, notes } = death;
    const dead = character ? bold(character.name) : 'Someone';
    const sentence = killer ? `${bold(killer.name)} killed ${dead}` : `${dead} died`;
    return `🪦 ${sentence}${whereAndWhen(death)}.${quote(cause)}${quote(notes)}`;
  },
};
