import type { WikiPage } from '../../wiki-pages/page-model.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { article } from './parts/article.js';

export function chronicleView(visit: CampaignVisit, page: WikiPage): string {
  return layout(visit, {
    title: page.name,
    label: 'Chronicle',
    section: 'chronicles',
    body: article(visit.links, page),
  });
}
