import { useState, type ReactNode } from 'react';
import { problemOf } from '../../api/api-error';
import { read, serviceApi } from '../../api/client';
import { useIdentity } from '../../app/identity';
import { useCampaign } from '../../campaign/campaign-context';
import { useParameter } from '../../campaign/view';
import { SelectFilter } from '../../components/filters';
import { Section } from '../../components/page';
import { InvalidFields } from '../../forms/field-errors';
import { Form } from '../../forms/form';
import { useDraftForm } from '../../forms/use-draft-form';
import { readPasted } from '../start/arrival';
import { KeyField } from '../start/key-field';
import { useCampaigns } from '../start/use-service-list';
import { Comparison, type OtherCampaign } from './comparison';
import { MoreOptions } from './more-options';
import { Intro } from './settings-frame';
import classes from './settings.module.css';

export function CompareSection(): ReactNode {
  const hasCampaignKey = useIdentity().campaign !== null;
  return (
    <Section title="What came of it">
      <Intro>See who fares differently in a fork and in its source, from either of them.</Intro>
      {hasCampaignKey ? <CompareByKey /> : <CompareFromList />}
    </Section>
  );
}

function CompareFromList(): ReactNode {
  const { campaign } = useCampaign();
  const [chosen] = useParameter('with');
  const list = useCampaigns();
  const others = (list.data?.items ?? []).filter(({ id }) => id !== campaign.id);
  const name = others.find(({ id }) => id === chosen)?.name ?? 'the other campaign';
  const names = Object.fromEntries(others.map((other) => [other.id, other.name]));
  return (
    <>
      <div className={classes.controls}>
        <SelectFilter
          name="with"
          label="Compare with"
          options={{ '': 'Choose a campaign', ...names }}
        />
        <MoreOptions list={list} label="List more campaigns" />
      </div>
      {chosen && <Comparison other={{ id: chosen, name }} />}
    </>
  );
}

function CompareByKey(): ReactNode {
  const form = useDraftForm('compare', { key: '' }, ['key']);
  const [other, setOther] = useState<OtherCampaign | null>(null);
  return (
    <>
      <div className={classes.controls}>
        <Form
          form={form}
          submit={() => findCampaignOf(form.values.key)}
          submitLabel="Compare"
          failureTitle="Not compared"
          onSaved={setOther}
        >
          <KeyField
            name="key"
            label="A key to the other campaign"
            description="It is used only for this, and you stay signed in here."
            required
          />
        </Form>
      </div>
      {other && <Comparison other={other} />}
    </>
  );
}

async function findCampaignOf(pasted: string): Promise<OtherCampaign> {
  const credential = readPasted(pasted);
  const refusal = new InvalidFields({ key: 'This is not a key to a campaign, or it has expired.' });
  if (!('key' in credential) || !/^qk_[\w-]+$/.test(credential.key)) throw refusal;
  const { key } = credential;
  const { campaign } = await read(
    serviceApi.GET('/v1/me', { headers: { Authorization: `Bearer ${key}` } }),
  ).catch((error: unknown) => {
    throw problemOf(error)?.status === 401 ? refusal : error;
  });
  if (!campaign) throw refusal;
  return { id: campaign.id, name: campaign.name, key };
}
