import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { Section } from '../../components/page';
import { Stamp } from '../../components/stamp';
import { toLabel } from '../../text/words';
import { Changes } from '../deeds/changes';
import classes from './history.module.css';
import { describeField, labelOf } from './value-words';

export type RecordChange = Schemas['RevisionRecordDetail'];

const ACTIONS: Record<RecordChange['action'], string> = {
  created: 'Added',
  updated: 'Changed',
  deleted: 'Removed',
  merged: 'Merged',
  rejudged: 'Judged again',
};
/** What the service sets by itself, and so is of interest only when it changes. */
const AUTOMATIC = ['slug', 'seed', 'links'];

/** What one revision did to one record, field by field. */
export function RecordChanges({ record }: { record: RecordChange }): ReactNode {
  const { type, id, name, action, into } = record;
  const isEdit = action === 'updated' || action === 'rejudged';
  // Who sees the true kind matters only beside a disguise.
  const isDisguised = record.fields.some(({ field }) => field === 'publicKind');
  const unshown = isDisguised ? AUTOMATIC : [...AUTOMATIC, 'kindVisibility'];
  const fields = record.fields
    .filter(({ field, before, after }) =>
      isEdit ? field !== 'links' : !unshown.includes(field) && (after ?? before) !== false,
    )
    // An action's type is an id, and any other type is a user's own words.
    .map((one) => (type === 'action' && one.field === 'type' ? { ...one, field: 'action' } : one));
  return (
    <Section title={name}>
      <Group gap="sm" mb="xs">
        <Stamp tone={action === 'deleted' ? 'grave' : 'plain'}>{ACTIONS[action]}</Stamp>
        <span className="label">{toLabel(type)}</span>
        {action !== 'deleted' && (
          <CampaignLink to={`${pathOf({ type, id: into ?? id })}?asOf=`}>
            {into ? 'Open the one that stayed' : 'Open'}
          </CampaignLink>
        )}
        <CampaignLink to={`history?record=${id}`}>Its history</CampaignLink>
      </Group>
      <dl className={classes.fields}>
        {fields.map(({ field, before, after }) => (
          <div key={field}>
            <dt className="label">{labelOf(field)}</dt>
            {action !== 'created' && (
              <dd className={classes.before}>
                {isEdit && <div className="label">Before</div>}
                <Value field={field} value={before} />
              </dd>
            )}
            {(isEdit || action === 'created') && (
              <dd className={classes.after}>
                {isEdit && <div className="label">After</div>}
                <Value field={field} value={after} />
              </dd>
            )}
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Value({ field, value }: { field: string; value: unknown }): ReactNode {
  if (field === 'verdict' && value) {
    const { changes = [] } = value as Partial<Schemas['Verdict']>;
    return changes.length > 0 ? <Changes changes={changes} /> : <em>No sheet changes</em>;
  }
  const words = describeField(field, value);
  return words ? <span className={classes.text}>{words}</span> : <em>Nothing</em>;
}
