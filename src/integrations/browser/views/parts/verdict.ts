import type { Change, Effect, Verdict } from '../../../../modules/deeds/dto/verdict.dto.js';
import type { Account, Transfer } from '../../../../modules/transfers/transfer.dto.js';
import { inWords, valueOf } from '../../../wiki-pages/content/sheet.js';
import { html, joined, type Content, type Html } from '../../html.js';
import type { Links } from '../../links.js';
import { person, section, stamp } from './phrases.js';

const ACCOUNTS = {
  character: 'Someone unknown',
  source: 'The source',
  spent: 'Spent',
  ether: 'The ether',
  ground: 'The ground',
  history: 'History',
  unknown: 'Someone unknown',
} satisfies Record<Account['account'], string>;

const CLOSED = html`<p class="empty">This verdict is not open to you.</p>`;

/** What the rules made of a deed, and why. */
export function verdictOf(links: Links, verdict: Verdict | null): Content {
  if (!verdict) return section('Verdict', CLOSED);

  const { steps, rolls, transfers, changes, effects } = verdict;
  return [
    section('Verdict', [
      noticesOf(verdict),
      steps.length > 0 ? stepsOf(steps) : html`<p class="empty">The rules had nothing to add.</p>`,
    ]),
    table('Dice', ['Roll', 'Faces', 'Result'], Object.entries(rolls).map(rollRow)),
    table(
      'Transfers',
      ['From', 'To', 'Given', 'Received'],
      transfers.map((one) => transferRow(links, one)),
    ),
    table(
      'Sheets',
      ['Whose', 'Trait', 'Before', 'After'],
      changes.map((one) => changeRow(links, one)),
    ),
    table(
      'Effects',
      ['What', 'Whom', 'Details'],
      effects.map((one) => effectRow(links, one)),
    ),
  ];
}

export function noticesOf({ breaches, warnings }: Pick<Verdict, 'breaches' | 'warnings'>): Content {
  return [
    ...breaches.map(({ rule }) => `A Rule was broken: ${inWords(rule).toLowerCase()}.`),
    ...warnings,
  ].map((text) => html`<p class="notice">${text}</p>`);
}

export function stepsOf(steps: Verdict['steps']): Content {
  return (
    steps.length > 0 &&
    html`<ol class="steps">
      ${steps.map(step)}
    </ol>`
  );
}

function step({ rule, text, ruling, secret }: Verdict['steps'][number]): Html {
  return html`<li>
    <span class="rule">${rule}</span>
    <p>${text} ${ruling && stamp('Our ruling')}${secret && stamp('Storyteller only', 'grave')}</p>
  </li>`;
}

export function rollRow([name, roll]: [string, { faces?: number[]; result: unknown }]): Content[] {
  const faces = (roll.faces ?? []).map((face) => html`<span class="die">${face}</span>`);
  return [inWords(name), joined(faces, ' '), valueOf(roll.result)];
}

function transferRow(links: Links, { from, to, given, received }: Transfer): Content[] {
  return [
    ...[from, to].map(({ account, character }) =>
      character ? person(links, character) : ACCOUNTS[account],
    ),
    ...[given, received].map(({ amount, pool }) => `${amount} ${inWords(pool).toLowerCase()}`),
  ];
}

function changeRow(links: Links, { character, field, before, after }: Change): Content[] {
  return [person(links, character), inWords(field), valueOf(before), valueOf(after)];
}

function effectRow(links: Links, { type, character, ...details }: Effect): Content[] {
  return [inWords(type), character && person(links, character), valueOf(details)];
}

function table(heading: string, columns: readonly string[], rows: readonly Content[][]): Content {
  return section(
    heading,
    rows.length > 0 &&
      html`<table>
        <thead>
          <tr>
            ${columns.map((column) => html`<th scope="col">${column}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr>
                ${row.map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>`,
  );
}
