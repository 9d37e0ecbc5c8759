import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { Empty, Page } from '../../components/page';
import classes from './settings.module.css';

const TABS = {
  Campaign: 'settings',
  People: 'settings/people',
  Webhooks: 'settings/webhooks',
  Export: 'settings/export',
  Forks: 'settings/forks',
};

export interface SettingsFrameProps {
  tab: keyof typeof TABS;
  /** Rendered only for a Storyteller. */
  children: ReactNode;
}

export function SettingsFrame({ tab, children }: SettingsFrameProps): ReactNode {
  const { may, as } = useCampaign();
  if (!may.manage) {
    return (
      <Page title="Settings">
        <Empty>
          Only a Storyteller has the settings.{as && ' To change them, go back to your own view.'}
        </Empty>
      </Page>
    );
  }
  return (
    <Page title={tab} label="Settings">
      <nav aria-label="Settings" className={classes.tabs}>
        {Object.entries(TABS).map(([label, path]) => (
          <CampaignLink key={path} to={path} aria-current={label === tab}>
            {label}
          </CampaignLink>
        ))}
      </nav>
      {children}
    </Page>
  );
}

/** The paragraph that opens a section. */
export function Intro({ children }: { children: ReactNode }): ReactNode {
  return <p className={classes.intro}>{children}</p>;
}
