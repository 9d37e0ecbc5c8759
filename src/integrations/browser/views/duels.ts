import type { Page } from '../../../core/api/paging/page.js';
import type { Duel } from '../../../modules/duels/dto/duel.dto.js';
import { html, type Html } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { endOf, stampsOf, titleOf } from './duel.js';
import { layout } from './layout.js';
import { listing } from './parts/listing.js';
import { placeLink, when } from './parts/phrases.js';

/** `fighter` is the name of whoever the list is narrowed to. */
export function duelsView(visit: CampaignVisit, page: Page<Duel>, fighter?: string): string {
  const { links } = visit;
  const item = (duel: Duel): Html =>
    html`${when(duel.date)}
      <div>
        <h2><a href="${links.record('duels', duel.id)}">${titleOf(duel)}</a></h2>
        <p class="aside">${placeLink(links, duel.place)} ${stampsOf(duel)}</p>
        <p>${endOf(links, duel)}</p>
      </div>`;
  return layout(visit, {
    title: fighter ? `Duels: ${fighter}` : 'Duels',
    section: 'duels',
    body: listing(visit, page, { style: 'annals', noun: ['duel'], item }),
  });
}
