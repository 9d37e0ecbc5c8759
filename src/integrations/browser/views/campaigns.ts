import type { Page } from '../../../core/api/paging/page.js';
import type { Campaign } from '../../../modules/campaigns/campaign.dto.js';
import { html, type Html } from '../html.js';
import { Links } from '../links.js';
import type { Visit } from '../visit.js';
import { layout } from './layout.js';
import { listing } from './parts/listing.js';
import { stamp } from './parts/phrases.js';

export function campaignsView(visit: Visit, page: Page<Campaign>): string {
  const item = (campaign: Campaign): Html => card(visit, campaign);
  return layout(visit, {
    title: 'Campaigns',
    body: html`<p class="lede">
        Who lived, who taught whom, and whose Quickening went where. A private campaign is listed
        once you enter its key.
      </p>
      ${listing(visit, page, { style: 'cards', noun: ['campaign'], item })}`,
  });
}

function card({ basePath }: Visit, campaign: Campaign): Html {
  const { slug, name, ruleset, present } = campaign;
  return html`<h2><a href="${new Links(basePath, slug).section('characters')}">${name}</a></h2>
    ${present && html`<p class="aside">Set in ${present.label}</p>`}
    <p class="foot">${stamp(ruleset)}${!campaign.public && stamp('Private', 'grave')}</p>`;
}
