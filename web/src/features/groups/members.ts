import { uniq, uniqBy } from 'es-toolkit';
import type { Reference, Schemas } from '../../api/types';
import { foldName } from '../../text/fold-name';
import { countOf } from '../../text/words';

export type Member = Schemas['Member'];
export type MemberInput = Schemas['MemberInput'];

export function describeSize(group: Pick<Schemas['Group'], 'memberCount' | 'uncertain'>): string {
  if (group.memberCount === 0) return 'No members';
  return `${group.uncertain ? 'Up to ' : ''}${countOf(group.memberCount, 'member')}`;
}

/** The first members whose membership needs no mark, being neither secret nor in doubt. */
export function firstOpenMembers(members: readonly Member[], count: number): Reference[] {
  const open = members.filter(({ visibility, uncertain }) => visibility === 'public' && !uncertain);
  return uniqBy(open, ({ character }) => character.id)
    .slice(0, count)
    .map(({ character }) => character);
}

/** The members whose name or role has `text` in it. */
export function findMembers(members: readonly Member[], text: string): Member[] {
  const folded = foldName(text);
  return members.filter(({ character, role }) =>
    foldName(`${character.name} ${role ?? ''}`).includes(folded),
  );
}

export function periodsOf(members: readonly Member[], characterId: string): Member[] {
  return members.filter(({ character }) => character.id === characterId);
}

/**
 * The `members` of a PATCH that replaces one character's periods. Everyone else is sent as an id,
 * which keeps what is stored of them and lets the largest group fit in a request.
 */
export function withPeriods(
  members: readonly Member[],
  characterId: string,
  periods: readonly Omit<MemberInput, 'character'>[],
): (string | MemberInput)[] {
  const ids = uniq([...members.map(({ character }) => character.id), characterId]);
  return ids.flatMap<string | MemberInput>((character) =>
    character === characterId ? periods.map((period) => ({ ...period, character })) : character,
  );
}

/** A character's periods as a request has them, with one of them made public. */
export function withRevealed(
  periods: readonly Member[],
  revealed: Member,
): Omit<MemberInput, 'character'>[] {
  return periods.map(({ role, from, to, visibility, knownTo }) => {
    const isRevealed =
      role === revealed.role &&
      from?.value === revealed.from?.value &&
      to?.value === revealed.to?.value;
    return {
      role,
      from: from?.value ?? null,
      to: to?.value ?? null,
      visibility: isRevealed ? 'public' : visibility,
      knownTo: knownTo.map(({ id }) => id),
    };
  });
}

/** Turns a refusal's pointer into the list of `withPeriods` into one into the form's `periods`. */
export function toPeriodPointer(
  pointer: string,
  listed: readonly (string | MemberInput)[],
): string {
  const first = listed.findIndex((member) => typeof member !== 'string');
  return pointer.replace(/^\/members\/(\d+)/, (_, index) => `/periods/${Number(index) - first}`);
}

export interface Membership {
  character: Reference;
  periods: Member[];
}

/** One item for each character, in the order of their first periods. */
export function toMemberships(members: readonly Member[]): Membership[] {
  const byCharacter = new Map<string, Membership>();
  for (const member of members) {
    const { character } = member;
    const membership = byCharacter.get(character.id) ?? { character, periods: [] };
    membership.periods.push(member);
    byCharacter.set(character.id, membership);
  }
  return [...byCharacter.values()];
}
