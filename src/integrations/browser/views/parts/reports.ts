import type { Page } from '../../../../core/api/paging/page.js';
import { withoutLinks } from '../../../../domain/prose/links.js';
import type { Report } from '../../../../modules/reports/report.dto.js';
import { html, joined, type Content } from '../../html.js';
import type { Links } from '../../links.js';
import type { CampaignVisit } from '../../visit.js';
import { listing } from './listing.js';
import { facts, person, placeLink, secrecy, section, stamp } from './phrases.js';

const TONES = { open: 'plain', confirmed: 'living', rejected: 'grave' } as const;

export function reportsOf(visit: CampaignVisit, reports: Page<Report>): Content {
  const item = (report: Report): Content => account(visit.links, report);
  return section(
    'Reports of this death',
    reports.total > 0 && listing(visit, reports, { style: 'cards', noun: ['report'], item }),
  );
}

function account(links: Links, report: Report): Content {
  const { status, author, victor, victorUnknown, date, place, confidence, sources, notes } = report;
  return [
    html`<p>${stamp(status, TONES[status])}${secrecy(report.visibility)}</p>`,
    notes && html`<p class="notes">${withoutLinks(notes)}</p>`,
    facts([
      ['Word of', author && person(links, author)],
      ['Victor', (victor ?? victorUnknown) && person(links, victor)],
      ['Date', date.label],
      ['Place', placeLink(links, place)],
      ['Confidence', confidence?.toString()],
      ['Sources', joined(sources, '; ')],
    ]),
  ];
}
