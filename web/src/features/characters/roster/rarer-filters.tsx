import type { ReactNode } from 'react';
import { useCampaign } from '../../../campaign/campaign-context';
import { useParameter } from '../../../campaign/view';
import { SelectFilter, TextFilter } from '../../../components/filters';
import { DateFilter, RecordFilter } from '../../../components/record-filter';
import { AUDIENCES } from '../../../fields/secrecy-fields';
import classes from './roster.module.css';

const BREACHES = {
  '': 'Any',
  true: 'Broke a Rule',
  'holy-ground': 'Broke holy ground',
  'one-on-one': 'Broke one on one',
  false: 'Broke none',
};
const CERTAINTIES = { '': 'Any', false: 'Certain', true: 'In doubt' };

export default function RarerFilters(): ReactNode {
  const { viewer } = useCampaign();
  const [place] = useParameter('place');
  return (
    <div className={classes.rarer}>
      <RecordFilter name="group" type="group" label="Member of" />
      <RecordFilter name="met" type="character" label="Has met" />
      <RecordFilter name="relatedTo" type="character" label="Related to" />
      <RecordFilter name="outlivedBy" type="character" label="Outlived by" />
      <RecordFilter name="place" type="place" label="Has been at" />
      {place && <DateFilter name="during" label="Was there during" />}
      <DateFilter name="bornFrom" label="Born in or after" />
      <DateFilter name="bornTo" label="Born in or before" />
      <RecordFilter name="killer" type="character" label="Killed by" />
      <TextFilter name="cause" label="Cause of death" />
      <SelectFilter name="breach" label="The Rules" options={BREACHES} />
      <SelectFilter name="uncertain" label="Their dates" options={CERTAINTIES} />
      <TextFilter name="tag" label="Tag" />
      {viewer.role !== 'guest' && (
        <SelectFilter name="visibility" label="Seen by" options={{ '': 'Any', ...AUDIENCES }} />
      )}
    </div>
  );
}
