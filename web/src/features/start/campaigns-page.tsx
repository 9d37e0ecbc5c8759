import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../../api/types';
import { useIdentity } from '../../app/identity';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { Stamp } from '../../components/stamp';
import { toLabel } from '../../text/words';
import { ROLE_NAMES } from '../settings/roles';
import { campaignPath, mayMakeCampaigns } from './arrival';
import { DeletedCampaigns } from './deleted-campaigns';
import classes from './start.module.css';
import { useCampaigns } from './use-service-list';

export default function CampaignsPage(): ReactNode {
  const identity = useIdentity();
  const list = useCampaigns();
  const mayMake = mayMakeCampaigns(identity);
  const isFirst = mayMake && list.data?.total === 0;
  const newCampaign = (
    <Button component={Link} to="/new">
      New campaign
    </Button>
  );
  return (
    <Page title="Campaigns" actions={mayMake && !isFirst && newCampaign}>
      <p className="lede">Who lived, who taught whom, and whose Quickening went where.</p>
      <div className={classes.part}>
        {isFirst ? (
          <Welcome />
        ) : (
          <PagedList list={list} empty="No campaign here is public.">
            {(campaigns) => (
              <ul className="cards">
                {campaigns.map((campaign) => (
                  <CampaignCard key={campaign.id} campaign={campaign} />
                ))}
              </ul>
            )}
          </PagedList>
        )}
      </div>
      <DeletedCampaigns />
      {identity.role === 'guest' && <WayIn />}
    </Page>
  );
}

function CampaignCard({ campaign }: { campaign: Schemas['Campaign'] }): ReactNode {
  const { role, campaign: own } = useIdentity();
  const ownRole = own?.id === campaign.id && Object.entries(ROLE_NAMES).find(([id]) => id === role);
  return (
    <li className={`card ${classes.campaign}`}>
      <h2>
        <Link to={campaignPath(campaign)}>{campaign.name}</Link>
      </h2>
      <p className="faint">
        {toLabel(campaign.ruleset)} rules
        {campaign.present && ` · Set in ${campaign.present.label}`}
      </p>
      <Group gap="xs" mt="xs">
        {campaign.public ? <Stamp>Public</Stamp> : <Stamp tone="grave">Private</Stamp>}
        {ownRole && <Stamp tone="living">You: {ownRole[1]}</Stamp>}
      </Group>
    </li>
  );
}

function Welcome(): ReactNode {
  return (
    <div className={`card ${classes.invitation}`}>
      <h2>The archive is empty</h2>
      <p>
        A campaign is one world, with its immortals, their history and its rulebook. Give it a name,
        bring in your spreadsheet if you have one, and invite your players.
      </p>
      <Button component={Link} to="/new" size="md" mt="xs">
        Start your first campaign
      </Button>
    </div>
  );
}

function WayIn(): ReactNode {
  return (
    <div className={`card ${classes.invitation}`}>
      <h2>You are reading as a guest</h2>
      <p>
        To play, open the invite link from your Storyteller. To start a campaign, open the link that
        the terminal printed when you started Quickening.
      </p>
      <Button component={Link} to="/sign-in" mt="xs">
        Sign in with a key
      </Button>
    </div>
  );
}
