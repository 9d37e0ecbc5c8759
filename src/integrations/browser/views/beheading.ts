import type { Page } from '../../../core/api/paging/page.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Report } from '../../../modules/reports/report.dto.js';
import { toDeedHit } from '../../../modules/search/hit.view.js';
import { html, type Content } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { deedBody } from './deed.js';
import { layout } from './layout.js';
import { secrecy, stamp } from './parts/phrases.js';
import { reportsOf } from './parts/reports.js';

interface ShownBeheading {
  readonly beheading: Beheading;
  /** Of the duel that it ended. */
  readonly duelId?: string;
  readonly reports: Page<Report> | null;
  readonly isToCome: boolean;
}

export function beheadingView(visit: CampaignVisit, shown: ShownBeheading): string {
  const { beheading, duelId, reports, isToCome } = shown;
  return layout(visit, {
    title: toDeedHit(beheading).title,
    label: ['Beheading ', stampsOf(beheading)],
    section: 'beheadings',
    body: [
      duelId &&
        html`<p class="see-also">
          <a href="${visit.links.record('duels', duelId)}">The duel, round by round</a>
        </p>`,
      deedBody(visit.links, { deed: beheading, isToCome }),
      reports && reportsOf(visit, reports),
    ],
  });
}

export function stampsOf({ holyGround, visibility, victorVisibility }: Beheading): Content {
  return [
    holyGround && stamp('Holy ground', 'grave'),
    secrecy(visibility),
    victorVisibility !== 'public' && stamp('Secret victor', 'grave'),
  ];
}
