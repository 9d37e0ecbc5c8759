import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { useList } from '../../campaign/queries';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { SecretMark } from '../../components/secret-mark';
import { DialogButton } from '../../forms/dialog';
import { EntryList } from './entry-list';
import { NewChronicleForm, NewDiaryEntryForm } from './lazy-forms';

const SMALL = { size: 'compact-md' } as const;

/** The chronicles about a character, and their diary. Each is left out if there is nothing to read or write. */
export function CharacterChronicles({ character }: { character: Reference }): ReactNode {
  const { asOf, may } = useCampaign();
  const parameters = { path: { character: character.id }, query: { asOf } };
  const chronicles = useList('/characters/{character}/chronicles', parameters);
  const diary = useList('/characters/{character}/diary', parameters);
  const isDiarist = may.play(character);
  return (
    <>
      {(may.chronicle || chronicles.isError || Boolean(chronicles.data?.total)) && (
        <Section
          title="Chronicles"
          actions={
            may.chronicle && (
              <DialogButton id="new chronicle" title="New chronicle" button={SMALL}>
                <NewChronicleForm subject={character} />
              </DialogButton>
            )
          }
        >
          <PagedList list={chronicles} empty={`The Watchers keep no file on ${character.name}.`}>
            {(items) => (
              <ul className="rows">
                {items.map((one) => (
                  <li key={one.id}>
                    <RecordLink type="chronicle" record={{ ...one, name: one.title }} />{' '}
                    <SecretMark of={one} />
                  </li>
                ))}
              </ul>
            )}
          </PagedList>
        </Section>
      )}
      {(isDiarist || diary.isError || Boolean(diary.data?.total)) && (
        <Section
          title="Diary"
          actions={
            isDiarist && (
              <DialogButton id="new diary entry" title="Write in the diary" button={SMALL}>
                <NewDiaryEntryForm character={character} />
              </DialogButton>
            )
          }
        >
          <PagedList
            list={diary}
            empty="Nothing is written yet. Only the player and the Storyteller read a diary."
          >
            {(entries) => <EntryList entries={entries} />}
          </PagedList>
        </Section>
      )}
    </>
  );
}
