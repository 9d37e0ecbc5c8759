import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useCampaign } from '../../campaign/campaign-context';
import { addressIn } from '../../campaign/paths';
import { CheckboxField, TextField, TextsField } from '../../fields/basic-fields';
import { MoreFields } from '../../fields/field-layout';
import { EditForm } from '../../forms/save-form';
import { toMergePatch } from '../rulesets/merge-patch';
import { RulebookOptionsField } from '../start/rulebook-options-field';
import { EnforcementField, PresentField, PublicField } from './campaign-fields';

export function EditCampaignForm(): ReactNode {
  const scope = useCampaign();
  const navigate = useNavigate();
  return (
    <EditForm
      id="campaign"
      load={(api) => api.GET('')}
      toValues={(campaign) => ({
        ...pick(campaign, ['name', 'slug', 'public', 'openSheets', 'enforcement', 'secretFields']),
        present: campaign.present?.value ?? null,
      })}
      send={(api, { changes }) => api.PATCH('', { body: changes })}
      saved={() => 'The settings are saved.'}
      onSaved={async ({ id, slug }) => {
        // The old address is gone, and the new one would go with an Undo. The id outlasts both.
        if (slug !== scope.campaign.slug)
          await navigate(addressIn(id, 'settings', scope), { replace: true });
      }}
    >
      <TextField name="name" label="Name" required />
      <PublicField />
      <CheckboxField
        name="openSheets"
        label="Open sheets"
        description="Every reader sees all sheets and verdicts. Otherwise a player sees only their own."
      />
      <PresentField />
      <EnforcementField />
      <TextsField
        name="secretFields"
        label="Secret fields"
        description="Your own fields that only you read, such as Weakness. End each with Enter."
      />
      <MoreFields title="Its address">
        <TextField
          name="slug"
          label="Name in links"
          description="If you change it, links that you have shared stop working."
          required
        />
      </MoreFields>
    </EditForm>
  );
}

export function EditOptionsForm(): ReactNode {
  const { campaign } = useCampaign();
  return (
    <EditForm
      id="options"
      load={(api) => api.GET('')}
      toValues={({ options }): { options: object } => ({ options })}
      send={(api, { values }) =>
        api.PATCH('', { body: { options: toMergePatch(campaign.options, values.options) } })
      }
      saved={() => 'The options are saved.'}
    >
      <RulebookOptionsField ruleset={campaign.ruleset} />
    </EditForm>
  );
}
