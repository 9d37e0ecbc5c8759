import type { Duel } from '../../duels/dto/duel.dto.js';
import type { Page } from '../../platform/paging/page.js';
import { html, type Html } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { endOf, stampsOf, titleOf } from './duel.js';
import { layout } from './layout.js';
import { listing } from './parts/listing.js';
import { placeLink, stamp, when } from './parts/phrases.js';

interface ShownDuels {
  readonly page: Page<Duel>;
  /** The name of whoever the list is narrowed to. */
  readonly fighter?: string;
  readonly toCome: ReadonlySet<string>;
}

export function duelsView(visit: CampaignVisit, { page, fighter, toCome }: ShownDuels): string {
  const { links } = visit;
  const item = (duel: Duel): Html =>
    html`${when(duel.date)}
      <div>
        <h2><a href="${links.record('duels', duel.id)}">${titleOf(duel)}</a></h2>
        <p class="aside">
          ${placeLink(links, duel.place)} ${stampsOf(duel)}
          ${toCome.has(duel.id) && stamp('Still to come')}
        </p>
        <p>${endOf(links, duel)}</p>
      </div>`;
  return layout(visit, {
    title: fighter ? `Duels: ${fighter}` : 'Duels',
    section: 'duels',
    body: listing(visit, page, { style: 'annals', noun: ['duel'], item }),
  });
}
