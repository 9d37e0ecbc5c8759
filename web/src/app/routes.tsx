import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { NotFound } from '../components/loaded-page';
import { Loading } from '../components/loaded';
import { CampaignLayout } from './campaign-layout';
import { CrashPage } from './crash-page';
import { RootLayout, SiteLayout } from './site-layout';

/** A page whose code loads when it is first opened. */
function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}

const SITE_PAGES: RouteObject[] = [
  // Starting
  page('', () => import('../features/start/campaigns-page')),
  page('campaigns', () => import('../features/start/campaigns-page')),
  page('new', () => import('../features/start/new-campaign-page')),
  page('sign-in', () => import('../features/start/sign-in-page')),
  page('invites/:token', () => import('../features/start/invite-page')),

  // Rulebooks
  page('rulesets/:ruleset', () => import('../features/rulesets/ruleset-page')),
];

const CAMPAIGN_PAGES: RouteObject[] = [
  // The whole campaign
  page('', () => import('../features/overview/overview-page')),
  page('stats', () => import('../features/stats/stats-page')),

  // Characters
  page('characters/:character/sheet', () => import('../features/sheets/sheet-page')),
  page('characters', () => import('../features/characters/roster/roster-page')),
  page('characters/:character', () => import('../features/characters/dossier/dossier-page')),
  page('relationships/:id', () => import('../features/relationships/relationship-page')),

  // Deeds and the Game
  page('beheadings', () => import('../features/deeds/beheadings-page')),
  page('beheadings/:deed', () => import('../features/deeds/deed-page')),
  page('deaths', () => import('../features/deeds/deaths-page')),
  page('deeds/:deed', () => import('../features/deeds/deed-page')),
  page('game', () => import('../features/game/game-page')),

  // Duels
  page('duels', () => import('../features/duels/duels-page')),
  page('duels/:duel', () => import('../features/duels/duel-page')),

  // Lineage and time
  page('lineage', () => import('../features/lineage/lineage-page')),
  page('timeline', () => import('../features/timeline/timeline-page')),

  // The Watchers' desk
  page('chronicles', () => import('../features/chronicles/chronicles-page')),
  page('chronicles/:chronicle', () => import('../features/chronicles/chronicle-page')),
  page('entries/:entry', () => import('../features/chronicles/entry-page')),
  page('reports/:report', () => import('../features/reports/report-page')),
  page('desk', () => import('../features/reports/desk-page')),

  // Places
  page('places', () => import('../features/places/places-page')),
  page('places/:place', () => import('../features/places/place-page')),
  page('map', () => import('../features/map/map-page')),

  // Groups and story events
  page('groups', () => import('../features/groups/groups-page')),
  page('groups/:group', () => import('../features/groups/group-page')),
  page('story-events', () => import('../features/story-events/story-events-page')),
  page('story-events/:storyEvent', () => import('../features/story-events/story-event-page')),

  // Importing and history
  page('import', () => import('../features/import/import-page')),
  page('history', () => import('../features/history/history-page')),
  page('history/:revision', () => import('../features/history/revision-page')),
  page('continuity', () => import('../features/continuity/continuity-page')),

  // Settings
  page('settings', () => import('../features/settings/settings-page')),
  page('settings/people', () => import('../features/settings/people-page')),
  page('settings/webhooks', () => import('../features/settings/webhooks-page')),
  page('settings/export', () => import('../features/settings/export-page')),
  page('settings/forks', () => import('../features/settings/forks-page')),
];

/** Adds the pages for an unknown address and for a crash, inside the layout. */
function guarded(pages: RouteObject[]): RouteObject[] {
  return [{ ErrorBoundary: CrashPage, children: [...pages, { path: '*', Component: NotFound }] }];
}

export const ROUTES: RouteObject[] = [
  {
    Component: RootLayout,
    HydrateFallback: Loading,
    ErrorBoundary: CrashPage,
    children: [
      { Component: SiteLayout, children: guarded(SITE_PAGES) },
      { path: 'campaigns/:campaign', Component: CampaignLayout, children: guarded(CAMPAIGN_PAGES) },
    ],
  },
];
