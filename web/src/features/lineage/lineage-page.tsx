import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { LoadedPage } from '../../components/loaded-page';
import { Empty, Page } from '../../components/page';
import { LineageExplorer } from './lineage-explorer';
import { kindIn } from './lineage-kinds';

const HOLDERS_OFFERED = 5;

export default function LineagePage(): ReactNode {
  const { asOf, may } = useCampaign();
  const [parameters] = useSearchParams();
  const chosen = parameters.get('character') || undefined;
  const kind = kindIn(parameters);
  const living = useRead('/characters', {
    query: { sort: '-carries', status: 'alive', limit: HOLDERS_OFFERED, asOf },
  });
  const holders = living.data?.items.filter(({ carries }) => carries) ?? [];
  const needsAnyone = !chosen && living.isSuccess && holders.length === 0;
  const anyone = useRead(
    '/characters',
    { query: { sort: '-carries', limit: 1, asOf } },
    { enabled: needsAnyone },
  );

  const root = chosen ?? (holders[0] ?? anyone.data?.items[0])?.id;
  if (root) return <LineageExplorer root={root} kind={kind} holders={holders} />;
  return (
    <LoadedPage query={needsAnyone ? anyone : living}>
      {() => (
        <Page title="Lineage">
          <Empty>
            A lineage shows whose Quickenings an immortal carries. There is nobody here yet.{' '}
            {may.manage && <CampaignLink to="characters">Add a character.</CampaignLink>}
          </Empty>
        </Page>
      )}
    </LoadedPage>
  );
}
