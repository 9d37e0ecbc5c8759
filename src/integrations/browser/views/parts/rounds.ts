import { groupBy } from 'es-toolkit';
import type { Exchange } from '../../../../modules/duels/dto/exchange.dto.js';
import { inWords, valueOf } from '../../../wiki-pages/content/sheet.js';
import { html, type Content, type Html } from '../../html.js';
import type { Links } from '../../links.js';
import { person, placeLink, section, stamp } from './phrases.js';
import { noticesOf, rollRow, stepsOf } from './verdict.js';

const HEADLINES: Record<Exchange['kind'], (links: Links, exchange: Exchange) => Content> = {
  opening: (links, { place }) => ['Swords are drawn', place && [' at ', placeLink(links, place)]],
  move: (links, { character, move, target, concealed }) => [
    [person(links, character), move && `: ${inWords(move).toLowerCase()}`],
    target && [', against ', person(links, target)],
    concealed && [' ', stamp('Not yet shown')],
  ],
  join: (links, { character, target }) => [
    person(links, character),
    ' steps in for ',
    person(links, target),
  ],
  'move-to': (links, { place }) => ['The fight moves', place && [' to ', placeLink(links, place)]],
  'break-off': (links, { character }) =>
    character ? [person(links, character), ' tries to break off'] : 'They try to break off',
};

/** A fight, round by round. */
export function roundsOf(links: Links, exchanges: readonly Exchange[]): Content {
  return Object.entries(groupBy(exchanges, ({ round }) => round)).map(([round, ofRound]) =>
    section(
      `Round ${round}`,
      html`<ol class="exchanges">
        ${ofRound.map((exchange) => told(links, exchange))}
      </ol>`,
    ),
  );
}

function told(links: Links, exchange: Exchange): Html {
  const { kind, details, warnings, steps, rolls } = exchange;
  const dice = Object.entries(rolls)
    .map(rollRow)
    .map(([name, faces, result]) => html`<p class="aside">${name}: ${faces} → ${result}</p>`);
  return html`<li>
    <h3>${HEADLINES[kind](links, exchange)}</h3>
    ${Object.keys(details).length > 0 && html`<p class="aside">${valueOf(details)}</p>`}
    ${noticesOf({ breaches: [], warnings })} ${stepsOf(steps)} ${dice}
  </li>`;
}
