import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList } from '../../campaign/queries';
import { useParameter } from '../../campaign/view';
import { Filters, SelectFilter } from '../../components/filters';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { RecordFilter } from '../../components/record-filter';
import { SecretIcon } from '../../components/secret-icon';
import { countOf, toLabel } from '../../text/words';

type Problem = Schemas['ContinuityProblem'];

const PROBLEMS: Record<Problem['code'], string> = {
  'teacher-dead': 'Teacher already dead',
  'teacher-unborn': 'Teacher not yet born',
  'pupil-dead': 'Pupil already dead',
  'pupil-unborn': 'Pupil not yet born',
  'event-after-death': 'Event after a death',
  'event-before-birth': 'Event before a birth',
  'alias-before-birth': 'Alias before a birth',
  'relationship-after-death': 'Relationship after a death',
  'relationship-before-birth': 'Relationship before a birth',
  'relationship-lives-apart': 'Lives that never met',
  'parent-born-later': 'Parent younger than the child',
  'membership-after-death': 'Joined a group after death',
  'membership-before-birth': 'Joined a group before birth',
  'assignment-after-death': 'Watcher assigned after death',
  'assignment-before-birth': 'Watcher assigned before a birth',
  'entry-after-death': 'Entry by a dead author',
  'killer-unborn': 'Killer not yet born',
  'likely-duplicate': 'Perhaps entered twice',
};

export default function ContinuityPage(): ReactNode {
  const { asOf } = useCampaign();
  const code = useParameter('code')[0] as Problem['code'] | undefined;
  const [character] = useParameter('character');
  const problems = useList('/continuity', { query: { code, character, asOf } });
  const when = asOf ? ' by this date' : '';
  return (
    <Page title="Continuity">
      <p className="lede">What is written in the archive, but cannot all be true.</p>
      <Filters>
        <SelectFilter name="code" label="Problem" options={{ '': 'Any', ...PROBLEMS }} />
        <RecordFilter name="character" type="character" label="Character" />
      </Filters>
      <PagedList
        list={problems}
        empty={code || character ? `No problem matches${when}.` : `Nothing is amiss${when}.`}
      >
        {(items, total) => (
          <>
            <p className="label" role="status">
              {countOf(total, 'problem')}
              {when}
            </p>
            <ul className="rows">
              {items.map((problem, index) => (
                <ProblemRow key={index} {...problem} />
              ))}
            </ul>
          </>
        )}
      </PagedList>
    </Page>
  );
}

function ProblemRow({ code, detail, records }: Problem): ReactNode {
  const { may } = useCampaign();
  return (
    <li>
      <strong>{PROBLEMS[code]}</strong>
      <div>{detail}</div>
      <Group gap="xs" mt={4}>
        <span className="faint">{may.manage ? 'Mend it in' : 'See'}</span>
        {records.map((record) => (
          <span key={`${record.type} ${record.id}`}>
            <CampaignLink to={`${pathOf(record)}?asOf=`}>{record.name}</CampaignLink>
            <SecretIcon id={record.id} /> <span className="label">{toLabel(record.type)}</span>
          </span>
        ))}
      </Group>
    </li>
  );
}
