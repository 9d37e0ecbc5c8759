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

function annal(links: Links, hit: Hit): Html {
  const { type, title, snippet, date, chronicleId } = hit;
  const address = addressOf(links, hit);
  return html`${when(date)}
    <div>
      <h2>${address ? html`<a href="${address}">${title}</a>` : title}</h2>
      <p class="aside">${chronicleId ? 'From a chronicle' : startCase(type)}</p>
      ${excerpt(snippet)}
    </div>`;
}

/** A diary's entry has no page. */
function addressOf(links: Links, { type, id, chronicleId }: Hit): string | null {
  if (type === 'entry') return chronicleId && links.record('chronicles', chronicleId);
  return type === 'story-event' ? links.record('story-events', id) : links.deed({ kind: type, id });
}
