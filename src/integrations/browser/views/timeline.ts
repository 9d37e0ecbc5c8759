import { startCase } from 'es-toolkit';
import type { Page } from '../../../core/api/paging/page.js';
import type { Hit } from '../../../modules/search/search.dto.js';
import { html, type Html } from '../html.js';
import type { Links } from '../links.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { excerpt } from './parts/excerpt.js';
import { filterForm, type Filter } from './parts/forms.js';
import { listing } from './parts/listing.js';
import { when } from './parts/phrases.js';

const FILTERS: Filter[] = [
  {
    name: 'type',
    label: 'Show',
    choices: {
      '': 'Everything',
      beheading: 'Beheadings',
      'first-death': 'First Deaths',
      'story-event': 'Story events',
      death: 'Deaths',
      entry: 'Chronicle entries',
      action: 'Actions',
      adjustment: 'Adjustments',
    },
  },
  { name: 'sort', label: 'Order', choices: { '': 'Oldest first', '-date': 'Newest first' } },
];

export function timelineView(visit: CampaignVisit, page: Page<Hit>, subject?: string): string {
  const item = (hit: Hit): Html => annal(visit.links, hit);
  return layout(visit, {
    title: subject ? `Timeline: ${subject}` : 'Timeline',
    section: 'timeline',
    body: [
      filterForm(visit, FILTERS),
      listing(visit, page, { style: 'annals', noun: ['record'], item }),
    ],
  });
}

function annal(links: Links, { type, id, title, snippet, date, chronicleId }: Hit): Html {
  const address = chronicleId
    ? links.record('chronicles', chronicleId)
    : links.deed({ kind: type, id });
  return html`${when(date)}
    <div>
      <h2>
        ${type === 'story-event' || (type === 'entry' && !chronicleId) ? title : html`<a href="${address}">${title}</a>`}
      </h2>
      <p class="aside">${chronicleId ? 'From a chronicle' : startCase(type)}</p>
      ${excerpt(snippet)}
    </div>`;
}
