import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router';
import { createCampaignClient, read } from '../api/client';
import { CampaignContext } from '../campaign/campaign-context';
import { CampaignLink } from '../campaign/links';
import { permissionsOf } from '../campaign/permissions';
import { usePathParameter } from '../campaign/use-path-parameter';
import { useView } from '../campaign/view';
import { blockingError } from '../components/loaded';
import { LoadedPage } from '../components/loaded-page';
import { SearchButton } from '../features/search/search-button';
import { CampaignNav } from './campaign-nav';
import { DateControl } from './date-control';
import classes from './layout.module.css';
import { Frame } from './site-layout';
import { PreviewBanner, ViewAsButton } from './view-as';

/** Loads the campaign in the address, and gives it to the pages within. */
export function CampaignLayout(): ReactNode {
  const name = usePathParameter('campaign');
  const { as, asOf } = useView();
  const { pathname } = useLocation();
  const api = useMemo(() => createCampaignClient(name, { query: { as } }), [name, as]);
  const query = useQuery({
    queryKey: ['campaign and viewer', name, as],
    queryFn: () => Promise.all([read(api.GET('')), read(api.GET('/viewer'))]),
  });

  const scope = useMemo(() => {
    if (!query.data) return null;
    const [campaign, viewer] = query.data;
    return { campaign, viewer, may: permissionsOf(viewer, as !== undefined), api, as, asOf };
  }, [query.data, api, as, asOf]);

  if (!scope || blockingError(query)) {
    return (
      <Frame>
        <LoadedPage query={query}>{() => null}</LoadedPage>
      </Frame>
    );
  }
  return (
    <CampaignContext value={scope}>
      <Frame
        bars={
          <>
            <div className={classes.bar}>
              <CampaignLink to="" className={classes.campaign}>
                {scope.campaign.name}
              </CampaignLink>
              <DateControl />
            </div>
            <div className={classes.bar}>
              <CampaignNav />
              <div className={classes.tools}>
                <SearchButton />
                <ViewAsButton />
              </div>
            </div>
            <PreviewBanner />
          </>
        }
      >
        {/* One record's page must not keep the state of another's. */}
        <Outlet key={pathname} />
      </Frame>
    </CampaignContext>
  );
}
