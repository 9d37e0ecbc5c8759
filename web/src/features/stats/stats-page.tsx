import { NativeSelect } from '@mantine/core';
import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useParameter, useSetParameters } from '../../campaign/view';
import { Filters } from '../../components/filters';
import { Empty, Page } from '../../components/page';
import { CountCard } from './count-card';
import { FIELD_PREFIX, LISTS, toCount, type Count } from './counts';
import { FieldNameInput } from './field-name-input';
import classes from './stats.module.css';

const SELECTION: Count[] = [
  { of: 'beheadings', by: 'century' },
  { of: 'beheadings', by: 'victor' },
  { of: 'beheadings', by: 'place' },
  { of: 'characters', by: 'kind' },
  { of: 'deaths', by: 'manner' },
];

export default function StatsPage(): ReactNode {
  const { may } = useCampaign();
  const count = toCount(useParameter('of')[0], useParameter('by')[0]);
  return (
    <Page title="Charts">
      <CountControls count={count} />
      {may.seesSecrets && (
        <p className="faint">These counts include secrets. “View as” shows what others count.</p>
      )}
      {count?.by === FIELD_PREFIX ? (
        <Empty>Give the name of one of the campaign’s own fields.</Empty>
      ) : (
        <div className={classes.cards}>
          {(count ? [count] : SELECTION).map((one) => (
            <CountCard key={`${one.of} ${one.by}`} count={one} isAlone={one === count} />
          ))}
        </div>
      )}
    </Page>
  );
}

function CountControls({ count }: { count: Count | undefined }): ReactNode {
  const setParameters = useSetParameters();
  const isByField = count?.by.startsWith(FIELD_PREFIX);
  return (
    <Filters>
      <NativeSelect
        label="Count"
        data={[
          { value: '', label: 'A little of everything' },
          ...Object.entries(LISTS).map(([value, { title }]) => ({ value, label: title })),
        ]}
        value={count?.of ?? ''}
        onChange={({ target }) =>
          setParameters({ of: null, by: null, ...toCount(target.value, count?.by) })
        }
      />
      {count && (
        <NativeSelect
          label="By"
          data={Object.entries({
            ...LISTS[count.of].keys,
            [FIELD_PREFIX]: 'a field of your own',
          }).map(([value, words]) => ({ value, label: upperFirst(words) }))}
          value={isByField ? FIELD_PREFIX : count.by}
          onChange={({ target }) => setParameters({ by: target.value })}
        />
      )}
      {count && isByField && (
        <FieldNameInput
          name={count.by.slice(FIELD_PREFIX.length)}
          onChange={(name) => setParameters({ by: FIELD_PREFIX + name })}
        />
      )}
    </Filters>
  );
}
