import { read } from '../../../api/client';
import type { Schemas } from '../../../api/types';
import type { Period } from '../../../components/period';
import type { RevealButtonProps } from '../../../components/secret-mark';

export type Reveal = RevealButtonProps['reveal'];

export function revealDeed(
  deed: string,
  part: 'visibility' | 'victorVisibility' = 'visibility',
): Reveal {
  return (api) =>
    api.PATCH('/deeds/{deed}', { params: { path: { deed } }, body: { [part]: 'public' } });
}

// A PATCH replaces a whole list, so these read it anew: the page's copy may lack another's edit.

export function revealAlias(character: string, alias: Schemas['Alias']): Reveal {
  const params = { path: { character } };
  return async (api) => {
    const stored = await read(api.GET('/characters/{character}', { params }));
    const aliases = stored.aliases.map((one) => ({
      name: one.name,
      ...restate(one, one.name === alias.name && hasSameDates(one, alias)),
    }));
    return api.PATCH('/characters/{character}', { params, body: { aliases } });
  };
}

export function revealTeacher(pupil: string, link: Schemas['Teacher']): Reveal {
  const params = { path: { character: pupil } };
  return async (api) => {
    const stored = await read(api.GET('/characters/{character}', { params }));
    const teachers = stored.teachers.map((one) => ({
      character: one.character.id,
      ...restate(one, one.character.id === link.character.id && hasSameDates(one, link)),
    }));
    return api.PATCH('/characters/{character}', { params, body: { teachers } });
  };
}

export function revealMembership(character: string, membership: Schemas['Membership']): Reveal {
  const params = { path: { group: membership.group.id } };
  const body = { character, role: membership.role, ...restate(membership, true) };
  return (api) => api.POST('/groups/{group}/members', { params, body });
}

/** The dates tell one period of a name from another. The service keeps the secrecy that is left out. */
function restate({ from, to }: Period, isRevealed: boolean): Omit<Schemas['AliasInput'], 'name'> {
  const dates = { from: from?.label ?? null, to: to?.label ?? null };
  return isRevealed ? { ...dates, visibility: 'public' } : dates;
}

function hasSameDates(one: Period, other: Period): boolean {
  return one.from?.value === other.from?.value && one.to?.value === other.to?.value;
}
