import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { HitList } from '../../components/hit-list';
import { Loaded } from '../../components/loaded';
import { Empty, Section } from '../../components/page';

const SHOWN = 6;

export function LatestBeheadings(): ReactNode {
  const { asOf } = useCampaign();
  const latest = useRead('/timeline', {
    query: { type: 'beheading', sort: '-date', limit: SHOWN, asOf },
  });
  return (
    <Section
      title="The latest heads"
      actions={<CampaignLink to="beheadings">All beheadings</CampaignLink>}
    >
      <Loaded query={latest}>
        {({ items }) =>
          items.length === 0 ? <Empty>No head has fallen yet.</Empty> : <HitList hits={items} />
        }
      </Loaded>
    </Section>
  );
}
