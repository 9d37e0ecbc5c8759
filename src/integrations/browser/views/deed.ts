import { startCase } from 'es-toolkit';
import { withoutLinks } from '../../../domain/prose/links.js';
import type { Action } from '../../../modules/actions/action.dto.js';
import { Adjustment } from '../../../modules/adjustments/adjustment.dto.js';
import { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Death } from '../../../modules/deaths/death.dto.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import { FirstDeath } from '../../../modules/first-deaths/first-death.dto.js';
import { Prize } from '../../../modules/game/game.dto.js';
import { toDeedHit } from '../../../modules/search/hit.view.js';
import { valueOf } from '../../wiki-pages/content/sheet.js';
import { html, joined, type Content } from '../html.js';
import type { Links } from '../links.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { facts, person, placeLink, type Fact } from './parts/phrases.js';
import { verdictOf } from './parts/verdict.js';

interface Replies {
  beheading: Beheading;
  'first-death': FirstDeath;
  death: Death;
  action: Action;
  adjustment: Adjustment;
  prize: Prize;
}

const PARTICULARS: { [Kind in keyof Replies]?: (links: Links, deed: Replies[Kind]) => Fact[] } = {
  beheading: (links, deed) => [
    ['Victor', (deed.victor ?? deed.victorUnknown) && person(links, deed.victor)],
    ['Victim', person(links, deed.victim)],
    ['Receiver', deed.receiver && person(links, deed.receiver)],
    ['Partners', joined(deed.partners.map((one) => person(links, one)))],
    ['Bystanders', joined(deed.bystanders.map(({ character }) => person(links, character)))],
  ],
  'first-death': (links, { character, manner }) => [
    ['Who', person(links, character)],
    ['Manner', manner],
  ],
  death: (links, { character, cause, killer }) => [
    ['Who', person(links, character)],
    ['Cause', cause],
    ['Killer', killer && person(links, killer)],
  ],
  action: (links, { character, details }) => [
    ['Who', person(links, character)],
    ['Details', valueOf(details)],
  ],
  adjustment: (links, { character }) => [['Who', person(links, character)]],
  prize: (links, { claimant, survivors }) => [
    ['Claimant', person(links, claimant)],
    ['Disputed by', joined(survivors.map((one) => person(links, one)))],
  ],
};

export const TO_COME = html`<p class="notice">As of the date above, this is still to come.</p>`;

export interface ShownDeed {
  readonly deed: Deed;
  /** It falls after the date in the date box. */
  readonly isToCome: boolean;
}

export function deedView(visit: CampaignVisit, shown: ShownDeed): string {
  return layout(visit, {
    title: toDeedHit(shown.deed).title,
    label: startCase(shown.deed.kind),
    section: 'timeline',
    body: deedBody(visit.links, shown),
  });
}

export function deedBody(links: Links, { deed, isToCome }: ShownDeed): Content {
  return [
    isToCome && TO_COME,
    facts([...circumstances(links, deed), ...particulars(links, deed)]),
    deed.notes && html`<p class="notes">${withoutLinks(deed.notes)}</p>`,
    verdictOf(links, deed.verdict),
  ];
}

function circumstances(links: Links, { date, place }: Deed): Fact[] {
  return [
    ['Date', date.label],
    ['Place', placeLink(links, place)],
  ];
}

function particulars<Kind extends keyof Replies>(links: Links, deed: Deed): Fact[] {
  return PARTICULARS[deed.kind as Kind]?.(links, deed as Replies[Kind]) ?? [];
}
