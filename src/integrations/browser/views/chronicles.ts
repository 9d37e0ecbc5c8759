import type { Page } from '../../../core/api/paging/page.js';
import type { Chronicle } from '../../../modules/chronicles/chronicle.dto.js';
import { html, joined, type Html } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { listing } from './parts/listing.js';
import { person, secrecy } from './parts/phrases.js';

export function chroniclesView(visit: CampaignVisit, page: Page<Chronicle>): string {
  const { links } = visit;
  const item = ({ slug, title, subject, watchers, visibility }: Chronicle): Html => {
    const keepers = watchers.map(({ character }) => person(links, character));
    return html`<h2><a href="${links.record('chronicles', slug)}">${title}</a></h2>
      <p class="aside">On ${person(links, subject)}</p>
      ${keepers.length > 0 && html`<p class="aside">Kept by ${joined(keepers)}</p>`}
      <p class="foot">${secrecy(visibility)}</p>`;
  };
  return layout(visit, {
    title: 'Chronicles',
    section: 'chronicles',
    body: listing(visit, page, { style: 'cards', noun: ['chronicle'], item }),
  });
}
