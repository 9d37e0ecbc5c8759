import type { Page } from '../../../core/api/paging/page.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import { toDeedHit } from '../../../modules/search/hit.view.js';
import { html, type Html } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { stampsOf } from './beheading.js';
import { layout } from './layout.js';
import { excerpt } from './parts/excerpt.js';
import { listing } from './parts/listing.js';
import { placeLink, when } from './parts/phrases.js';

export function beheadingsView(
  visit: CampaignVisit,
  page: Page<Beheading>,
  subject?: string,
): string {
  const { links } = visit;
  const item = (beheading: Beheading): Html => {
    const { title, snippet } = toDeedHit(beheading);
    return html`${when(beheading.date)}
      <div>
        <h2><a href="${links.deed(beheading)}">${title}</a></h2>
        <p class="aside">${placeLink(links, beheading.place)} ${stampsOf(beheading)}</p>
        ${excerpt(snippet)}
      </div>`;
  };
  return layout(visit, {
    title: subject ? `Beheadings: ${subject}` : 'Beheadings',
    section: 'beheadings',
    body: listing(visit, page, { style: 'annals', noun: ['beheading'], item }),
  });
}
