import { ApiError, problemOf } from '../../api/api-error';
import type { CampaignClient } from '../../api/client';
import type { Reply, Schemas } from '../../api/types';
import { periodsOf, toPeriodPointer, withPeriods, type Member, type MemberInput } from './members';

/**
 * Replaces one character's periods in a group. The group is read again first, since the page's copy
 * may be old, or have only the members of one date.
 */
export async function savePeriods(
  api: CampaignClient,
  groupId: string,
  characterId: string,
  change: (stored: Member[]) => Omit<MemberInput, 'character'>[],
): Promise<Reply<Schemas['Group']>> {
  const params = { path: { group: groupId } };
  const { data, response } = await api.GET('/groups/{group}', { params });
  const { members } = data as Schemas['Group'];
  const listed = withPeriods(members, characterId, change(periodsOf(members, characterId)));
  // A proxy that compresses the reply marks its ETag as weak.
  const headers = { 'If-Match': response.headers.get('ETag')?.replace(/^W\//, '') };
  try {
    return await api.PATCH('/groups/{group}', { params, headers, body: { members: listed } });
  } catch (error) {
    const problem = problemOf(error);
    if (!problem?.errors) throw error;
    const errors = problem.errors.map((one) => ({
      ...one,
      pointer: toPeriodPointer(one.pointer, listed),
    }));
    throw new ApiError({ ...problem, errors });
  }
}
