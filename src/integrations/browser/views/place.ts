import type { WikiPage } from '../../wiki-pages/page-model.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { article, historyLinks } from './parts/article.js';

export function placeView(visit: CampaignVisit, page: WikiPage): string {
  return layout(visit, {
    title: page.name,
    label: 'Place',
    section: 'places',
    body: [historyLinks(visit.links, { place: page.slug }), article(visit.links, page)],
  });
}
