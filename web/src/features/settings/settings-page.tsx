import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIdentity } from '../../app/identity';
import { restartAt } from '../../app/session';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { Fact, Facts } from '../../components/facts';
import { lazyExport } from '../../components/lazy-export';
import { Loaded } from '../../components/loaded';
import { Section } from '../../components/page';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { describeValue } from '../../forms/form-values';
import { joinWords } from '../../text/words';
import { fieldsOf, labelOf, memberOf, titleOf } from '../rulesets/json-schema';
import { useRuleset, type Ruleset } from '../rulesets/use-ruleset';
import { ENFORCEMENTS } from './campaign-fields';
import { Intro, SettingsFrame } from './settings-frame';

const loadForms = (): Promise<typeof import('./campaign-forms')> => import('./campaign-forms');
const EditCampaignForm = lazyExport(loadForms, 'EditCampaignForm');
const EditOptionsForm = lazyExport(loadForms, 'EditOptionsForm');

export default function SettingsPage(): ReactNode {
  const ruleset = useRuleset(useCampaign().campaign.ruleset);
  return (
    <SettingsFrame tab="Campaign">
      <General />
      <Loaded query={ruleset}>{(rulebook) => <Rulebook ruleset={rulebook} />}</Loaded>
      <Deleting />
    </SettingsFrame>
  );
}

function General(): ReactNode {
  const { campaign } = useCampaign();
  const edit = (
    <DialogButton id="edit" title="Edit the campaign" label="Edit" button={{ variant: 'filled' }}>
      <EditCampaignForm />
    </DialogButton>
  );
  return (
    <Section title={campaign.name} actions={edit}>
      <Facts>
        <Fact label="Read by">{campaign.public ? 'Anyone' : 'Those whom you invite'}</Fact>
        <Fact label="Sheets">{campaign.openSheets ? 'Open to all' : 'Each player’s own'}</Fact>
        <Fact label="The present">{campaign.present?.label ?? 'Today'}</Fact>
        <Fact label="A broken Rule">{ENFORCEMENTS[campaign.enforcement]}</Fact>
        <Fact label="Secret fields">{joinWords(campaign.secretFields) || 'None'}</Fact>
      </Facts>
    </Section>
  );
}

function Rulebook({ ruleset }: { ruleset: Ruleset }): ReactNode {
  const { campaign } = useCampaign();
  const options = fieldsOf(ruleset.options);
  const beheadings = useRead('/beheadings', { query: { limit: 1, asOf: undefined } }).data?.total;
  const edit = options.length > 0 && beheadings === 0 && (
    <DialogButton id="options" title="Change the options">
      <EditOptionsForm />
    </DialogButton>
  );
  return (
    <Section title="Rulebook" actions={edit}>
      <Intro>
        <Link to={`/rulesets/${encodeURIComponent(ruleset.id)}`}>{ruleset.name}</Link>.{' '}
        {ruleset.summary}
      </Intro>
      <Facts>
        {options.map(([key, schema]) => (
          <Fact key={key} label={titleOf(key, schema)}>
            {labelOf(describeValue(memberOf(campaign.options, key)), schema['x-labels'])}
          </Fact>
        ))}
      </Facts>
      <p className="faint">
        {options.length > 0 && 'The options are fixed from the first beheading on. '}
        To play the same story by other rules, make a{' '}
        <CampaignLink to="settings/forks">fork</CampaignLink>.
      </p>
    </Section>
  );
}

function Deleting(): ReactNode {
  const { id, name } = useCampaign().campaign;
  const hasOwnKey = useIdentity().campaign !== null;
  return (
    <Section title="Delete the campaign">
      <Intro>It can be restored for 30 days, and is then erased.</Intro>
      <DeleteButton
        id={id}
        name={name}
        send={(api) => api.DELETE('')}
        onDeleted={() => restartAt('/')}
      >
        <p>
          Nobody can read it then, and its webhooks wait. For 30 days you can restore it whole from
          the list of campaigns.
        </p>
        {hasOwnKey && (
          <p>For that, stay in this browser and do not sign in with another key meanwhile.</p>
        )}
      </DeleteButton>
    </Section>
  );
}
