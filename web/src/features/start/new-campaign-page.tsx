import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { read, serviceApi } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useIdentity } from '../../app/identity';
import { Page } from '../../components/page';
import { TextField } from '../../fields/basic-fields';
import { MoreFields } from '../../fields/field-layout';
import { Form } from '../../forms/form';
import { useDraftForm } from '../../forms/use-draft-form';
import { EnforcementField, PresentField, PublicField } from '../settings/campaign-fields';
import { campaignPath, mayMakeCampaigns } from './arrival';
import { RulebookField } from './rulebook-field';
import { RulebookOptionsField } from './rulebook-options-field';
import classes from './start.module.css';

type Values = Required<
  Pick<Schemas['CampaignInput'], 'name' | 'ruleset' | 'public' | 'present' | 'enforcement'>
> & { options: object };

const NEW_CAMPAIGN: Values = {
  name: '',
  ruleset: 'narrative',
  public: false,
  present: null,
  enforcement: 'consequences',
  options: {},
};

export default function NewCampaignPage(): ReactNode {
  return (
    <Page title="New campaign">
      {mayMakeCampaigns(useIdentity()) ? (
        <NewCampaignForm />
      ) : (
        <p className="lede">
          Only whoever runs this archive can start a campaign. If that is you, open the link that
          the terminal printed, or{' '}
          <Link to="/sign-in" state={{ from: '/new' }}>
            sign in with the admin key
          </Link>
          .
        </p>
      )}
    </Page>
  );
}

function NewCampaignForm(): ReactNode {
  const navigate = useNavigate();
  const form = useDraftForm('new campaign', NEW_CAMPAIGN);
  const create = (): Promise<Schemas['Campaign']> =>
    read(
      serviceApi.POST('/v1/campaigns', {
        params: { header: { 'Idempotency-Key': form.idempotencyKey } },
        body: form.values,
      }),
    );
  return (
    <Form
      form={form}
      submit={create}
      submitLabel="Start the campaign"
      onSaved={(campaign) => navigate(campaignPath(campaign), { replace: true })}
    >
      <div className={classes.fields}>
        <TextField name="name" label="Name" placeholder="The Gathering in Paris" required />
        <PublicField />
      </div>
      <RulebookField />
      <MoreFields title="More settings">
        <div className={classes.fields}>
          <PresentField />
          <EnforcementField />
        </div>
        <RulebookOptionsField ruleset={form.values.ruleset} />
      </MoreFields>
    </Form>
  );
}
