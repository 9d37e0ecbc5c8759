import type { DateView } from '../../../../core/api/fields/date.js';
import type { Reference } from '../../../../core/api/fields/reference.js';
import type { Visibility } from '../../../../domain/visibility.js';
import { html, type Content, type Html } from '../../html.js';
import type { Links } from '../../links.js';

export type Fact = readonly [term: string, value: Content];

const SECRETS = { public: null, watchers: 'Watchers only', storyteller: 'Storyteller only' };

export function person(links: Links, character: Reference | null): Content {
  if (!character) return 'Someone unknown';
  return html`<a href="${links.record('characters', character.slug)}">${character.name}</a>`;
}

export function placeLink(links: Links, place: Reference | null): Content {
  return place && html`<a href="${links.record('places', place.slug)}">${place.name}</a>`;
}

export function when(date: DateView | null): Html {
  return html`<span class="when">${date?.label ?? 'Undated'}</span>`;
}

export function stamp(text: string, tone: 'plain' | 'living' | 'grave' = 'plain'): Html {
  return html`<span class="stamp ${tone}">${text}</span> `;
}

/** Tells whoever reads with a key what the others at the table cannot see. */
export function secrecy(visibility: Visibility): Content {
  const text = SECRETS[visibility];
  return text && stamp(text, 'grave');
}

/** Those with nothing to say are left out. */
export function facts(all: readonly Fact[]): Content {
  const stated = all.filter(([, value]) => (Array.isArray(value) ? value.length : value));
  const rows = stated.map(
    ([term, value]) =>
      html`<div>
        <dt>${term}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return rows.length > 0 && html`<dl class="facts">${rows}</dl>`;
}

export function section(heading: string, body: Content): Content {
  return (
    body &&
    html`<section>
      <h2>${heading}</h2>
      ${body}
    </section>`
  );
}
