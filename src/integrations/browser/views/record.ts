import type { WikiPage } from '../../wiki-pages/page-model.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { article } from './parts/article.js';

const FRAMES = {
  chronicle: { label: 'Chronicle', section: 'chronicles' },
  group: { label: 'Group', section: 'characters' },
  'story-event': { label: 'Story event', section: 'timeline' },
} as const;

/** For a record of which the site shows only the wiki page. */
export function recordView(
  visit: CampaignVisit,
  type: keyof typeof FRAMES,
  page: WikiPage,
): string {
  return layout(visit, { title: page.name, ...FRAMES[type], body: article(visit.links, page) });
}
