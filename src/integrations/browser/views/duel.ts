import { describeEnding } from '../../../modules/duels/describe-ending.js';
import type { Duel, Fighter } from '../../../modules/duels/dto/duel.dto.js';
import { toDeedHit } from '../../../modules/search/hit.view.js';
import { html, joined, type Content, type Html } from '../html.js';
import type { Links } from '../links.js';
import type { CampaignVisit } from '../visit.js';
import { TO_COME } from './deed.js';
import { layout } from './layout.js';
import { facts, person, placeLink, secrecy, section, stamp } from './parts/phrases.js';
import { roundsOf } from './parts/rounds.js';
import { listed } from './parts/sheet.js';
import { noticesOf } from './parts/verdict.js';

export function duelView(visit: CampaignVisit, duel: Duel, isToCome: boolean): string {
  const { links } = visit;
  return layout(visit, {
    title: titleOf(duel),
    label: ['Duel ', stampsOf(duel)],
    section: 'duels',
    body: [
      isToCome && TO_COME,
      facts([
        ['Date', duel.date.label],
        ['Place', placeLink(links, duel.place)],
        ['Outcome', endOf(links, duel)],
        ['To move', joined(duel.awaiting.map(({ character }) => person(links, character)))],
      ]),
      noticesOf(duel),
      roundsOf(links, duel.exchanges),
      section(
        duel.status === 'open' ? 'As they stand' : 'At the end',
        duel.fighters.some((fighter) => fighter.down || traitsOf(fighter).length > 0) &&
          html`<ol class="cards fighters">
            ${duel.fighters.map((fighter) => card(links, fighter))}
          </ol>`,
      ),
    ],
  });
}

export function titleOf({ combatants }: Duel): string {
  return combatants.map(({ name }) => name).join(' against ');
}

export function stampsOf({ status, holyGround, visibility }: Duel): Content {
  return [
    status === 'challenged' && stamp('Challenge', 'plain'),
    status === 'open' && stamp('Under way', 'living'),
    holyGround && stamp('Holy ground', 'grave'),
    secrecy(visibility),
  ];
}

export function endOf(links: Links, duel: Duel): Content {
  const { status, outcome, beheading, round } = duel;
  if (status === 'challenged') return 'It awaits the Storyteller';
  const ending = beheading
    ? html`<a href="${links.deed(beheading)}">${toDeedHit(beheading).title}</a>`
    : ((outcome && describeEnding(outcome, duel)) ?? 'The fight goes on');
  return [ending, ` in round ${round}`];
}

function card(links: Links, fighter: Fighter): Html {
  const { character, side, down } = fighter;
  return html`<li>
    <h3>${person(links, character)} ${down && stamp('Down', 'grave')}</h3>
    ${side?.id !== character?.id && html`<p class="aside">For ${person(links, side)}</p>`}
    ${listed(traitsOf(fighter))}
  </li>`;
}

function traitsOf({ wounds, pools, stance }: Fighter): [string, unknown][] {
  return Object.entries({ ...wounds, ...pools, ...stance });
}
