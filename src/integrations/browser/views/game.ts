import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import type { Game } from '../../../modules/game/game.dto.js';
import { html, type Content, type Html } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { listing } from './parts/listing.js';
import { facts, person, stamp } from './parts/phrases.js';

export function gameView(visit: CampaignVisit, game: Game): string {
  const { links } = visit;
  const { remaining, gathering, prize, uncertain } = game;
  const dated = (deed: Deed): Html => html`<a href="${links.deed(deed)}">${deed.date.label}</a>`;
  const won: Content = prize && [
    [person(links, prize.claimant), ', ', dated(prize), ' '],
    prize.disputed && stamp('Disputed', 'grave'),
  ];
  return layout(visit, {
    title: 'Who remains',
    section: 'game',
    body: [
      facts([
        ['The Gathering', gathering ? dated(gathering) : 'Has not begun'],
        ['The Prize', won ?? 'Unclaimed'],
      ]),
      uncertain && html`<p class="notice">Some dates are too loose to be sure who lived then.</p>`,
      listing(visit, remaining, {
        style: 'cards',
        noun: ['living immortal'],
        item: (one) => html`<h2>${person(links, one)}</h2>`,
      }),
    ],
  });
}
