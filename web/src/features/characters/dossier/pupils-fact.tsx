import { chunk } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { RecordLink } from '../../../campaign/links';
import { useList, useRead } from '../../../campaign/queries';
import { Fact } from '../../../components/facts';
import { PagedList } from '../../../components/paged-list';
import { PeriodNote } from '../../../components/period';
import { RevealButton } from '../../../components/secret-mark';
import { hasBegun } from '../../../text/describe-period';
import { revealTeacher } from './reveal';

const PAGE_SIZE = 12;

export function PupilsFact({ teacher }: { teacher: string }): ReactNode {
  const { asOf } = useCampaign();
  const list = useList('/characters/{character}/lineage', {
    path: { character: teacher },
    query: { kind: 'teaching', direction: 'descendants', depth: 1, limit: PAGE_SIZE, asOf },
  });
  if (!list.error && !list.data?.total) return null;
  return (
    <Fact label="Pupils">
      <PagedList list={list} empty="None">
        {(entries) =>
          chunk(entries, PAGE_SIZE).map((page, index) => (
            <Pupils key={index} teacher={teacher} pupils={page.map(({ character }) => character)} />
          ))
        }
      </PagedList>
    </Fact>
  );
}

/** A teaching's dates and secrecy are in the pupil's own record. */
function Pupils({ teacher, pupils }: { teacher: string; pupils: Reference[] }): ReactNode {
  const { asOf } = useCampaign();
  const records = useRead('/characters', { query: { ids: pupils.map(({ id }) => id), asOf } });
  return pupils.map((pupil) => {
    const links = records.data?.items.find(({ id }) => id === pupil.id)?.teachers ?? [];
    return (
      <div key={pupil.id}>
        <RecordLink type="character" record={pupil} />
        {links
          .filter((link) => link.character.id === teacher && hasBegun(link))
          .map((link, index) => (
            <span key={index}>
              {' '}
              <PeriodNote of={link} />{' '}
              <RevealButton
                compact
                of={link}
                name={`The teaching of ${pupil.name}`}
                reveal={revealTeacher(pupil.id, link)}
              />
            </span>
          ))}
      </div>
    );
  });
}
