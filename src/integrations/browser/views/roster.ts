import type { Page } from '../../../core/api/paging/page.js';
import { formatCount } from '../../../domain/text/format.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import { html, joined, type Content, type Html } from '../html.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { filterForm, type Filter } from './parts/forms.js';
import { listing } from './parts/listing.js';
import { person, secrecy, stamp } from './parts/phrases.js';

const FILTERS: Filter[] = [
  { name: 'q', label: 'Name or alias' },
  {
    name: 'kind',
    label: 'Kind',
    choices: { '': 'Any', immortal: 'Immortal', 'pre-immortal': 'Pre-immortal', mortal: 'Mortal' },
  },
  {
    name: 'status',
    label: 'Status',
    choices: { '': 'Any', alive: 'Alive', dead: 'Dead', vanished: 'Vanished', unborn: 'Unborn' },
  },
  {
    name: 'sort',
    label: 'Order',
    choices: { '': 'By name', date: 'By birth', '-entry': 'Newest files' },
  },
];

const TONES = { alive: 'living', dead: 'grave', vanished: 'plain', unborn: 'plain' } as const;

export function rosterView(visit: CampaignVisit, page: Page<Character>): string {
  const item = (character: Character): Html => {
    const { aliases, born, heads } = character;
    const figures = [born && `Born ${born.label}`, heads > 0 && formatCount(heads, 'head')];
    return html`<h2>${person(visit.links, character)}</h2>
      ${aliases.length > 0 && html`<p class="aliases">${joined(aliases.map(({ name }) => name))}</p>`}
      <p class="aside">${joined(figures.filter(Boolean), ' · ')}</p>
      <p class="foot">${standingOf(character)}</p>`;
  };
  return layout(visit, {
    title: 'Roster',
    section: 'characters',
    body: [
      filterForm(visit, FILTERS),
      listing(visit, page, { style: 'cards', noun: ['character'], item }),
    ],
  });
}

export function standingOf({ kind, status, presumed, visibility }: Character): Content {
  return [
    stamp(kind),
    stamp(presumed ? 'presumed dead' : status, TONES[status]),
    secrecy(visibility),
  ];
}
