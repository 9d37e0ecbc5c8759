import type { Page } from '../../../core/api/paging/page.js';
import { withoutLinks } from '../../../domain/prose/links.js';
import type { Place } from '../../../modules/places/place.dto.js';
import { makeSnippet } from '../../../modules/search/text/snippet.js';
import { html, type Html } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { excerpt } from './parts/excerpt.js';
import { filterForm, type Filter } from './parts/forms.js';
import { listing } from './parts/listing.js';
import { placeLink, secrecy, stamp } from './parts/phrases.js';

const FILTERS: Filter[] = [
  { name: 'q', label: 'Name' },
  { name: 'holyGround', label: 'Ground', choices: { '': 'Any', true: 'Holy', false: 'Not holy' } },
];

export function placesView(visit: CampaignVisit, page: Page<Place>): string {
  const item = (place: Place): Html =>
    html`<h2>${placeLink(visit.links, place)}</h2>
      ${excerpt(makeSnippet(withoutLinks(place.description ?? '')))}
      <p class="foot">
        ${place.holyGround && stamp('Holy ground', 'living')}${secrecy(place.visibility)}
      </p>`;
  return layout(visit, {
    title: 'Places',
    section: 'places',
    body: [
      filterForm(visit, FILTERS),
      listing(visit, page, { style: 'cards', noun: ['place'], item }),
    ],
  });
}
