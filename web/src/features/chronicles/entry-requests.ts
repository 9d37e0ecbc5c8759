import type { CampaignClient } from '../../api/client';
import type { Reply, Schemas } from '../../api/types';
import type { Permissions } from '../../campaign/permissions';

type Entry = Schemas['Entry'];

/** A player changes their diary's entry only until the Storyteller reveals it. */
export function mayEditEntry(may: Permissions, entry: Entry): boolean {
  if (entry.chronicle) return may.chronicle;
  return may.manage || (may.play(entry.subject) && entry.visibility === 'storyteller');
}

export function patchEntry(
  api: CampaignClient,
  { id, chronicle, subject }: Entry,
  body: Schemas['EntryPatch'],
): Promise<Reply<Entry>> {
  return chronicle
    ? api.PATCH('/chronicles/{chronicle}/entries/{entry}', {
        params: { path: { chronicle: chronicle.id, entry: id } },
        body,
      })
    : api.PATCH('/characters/{character}/diary/{diaryEntry}', {
        params: { path: { character: subject.id, diaryEntry: id } },
        body,
      });
}

export function deleteEntry(
  api: CampaignClient,
  { id, chronicle, subject }: Entry,
): Promise<Reply<unknown>> {
  return chronicle
    ? api.DELETE('/chronicles/{chronicle}/entries/{entry}', {
        params: { path: { chronicle: chronicle.id, entry: id } },
      })
    : api.DELETE('/characters/{character}/diary/{diaryEntry}', {
        params: { path: { character: subject.id, diaryEntry: id } },
      });
}
