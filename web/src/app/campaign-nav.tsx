import { Menu } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { useCampaign } from '../campaign/campaign-context';
import { CampaignLink } from '../campaign/links';
import classes from './layout.module.css';

interface Section {
  path: string;
  label: string;
  /** The permission without which the section is not offered. */
  needs?: 'manage' | 'chronicle' | 'readHistory';
}

/** The first of these stand in the bar if there is room. The rest are in its menu. */
const SECTIONS: Section[] = [
  { path: '', label: 'Overview' },
  { path: 'characters', label: 'Roster' },
  { path: 'beheadings', label: 'Beheadings' },
  { path: 'duels', label: 'Duels' },
  { path: 'lineage', label: 'Lineage' },
  { path: 'timeline', label: 'Timeline' },
  { path: 'map', label: 'Map' },
  { path: 'chronicles', label: 'Chronicles' },
  { path: 'game', label: 'Who remains' },
  { path: 'places', label: 'Places' },
  { path: 'groups', label: 'Groups' },
  { path: 'story-events', label: 'Story events' },
  { path: 'stats', label: 'Charts' },
  { path: 'desk', label: 'Watchers’ desk', needs: 'chronicle' },
  { path: 'continuity', label: 'Continuity', needs: 'manage' },
  { path: 'import', label: 'Import', needs: 'manage' },
  { path: 'history', label: 'History', needs: 'readHistory' },
  { path: 'settings', label: 'Settings', needs: 'manage' },
];

export function CampaignNav(): ReactNode {
  const { may } = useCampaign();
  const current = useMatch('campaigns/:campaign/:section/*')?.params.section ?? '';
  const isWide = useMediaQuery('(min-width: 72rem)', false, { getInitialValueInEffect: false });
  const isMedium = useMediaQuery('(min-width: 48rem)', false, { getInitialValueInEffect: false });
  const offered = SECTIONS.filter(({ needs }) => !needs || may[needs]);
  const inBar = offered.slice(0, isWide ? 8 : isMedium ? 4 : 0);
  const inMenu = offered.slice(inBar.length);

  return (
    <nav aria-label="Campaign" className={classes.nav}>
      {inBar.map(({ path, label }) => (
        <CampaignLink key={path} to={path} aria-current={path === current}>
          {label}
        </CampaignLink>
      ))}
      <Menu position="bottom-start" shadow="md">
        <Menu.Target>
          <button data-current={inMenu.some(({ path }) => path === current) || undefined}>
            {inBar.length > 0 ? 'More' : 'Menu'} <ChevronDown size="1em" aria-hidden />
          </button>
        </Menu.Target>
        <Menu.Dropdown className={classes.menu}>
          {inMenu.map(({ path, label }) => (
            <Menu.Item
              key={path}
              component={CampaignLink}
              to={path}
              aria-current={path === current}
            >
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </nav>
  );
}
