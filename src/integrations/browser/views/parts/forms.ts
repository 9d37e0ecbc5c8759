import { omit } from 'es-toolkit';
import { html, type Content, type Html } from '../../html.js';
import type { Query } from '../../links.js';
import type { Visit } from '../../visit.js';

export interface Filter {
  readonly name: string;
  readonly label: string;
  /** Value → words. With none, it is a search box. */
  readonly choices?: Readonly<Record<string, string>>;
}

/** A form's own fields replace the whole query, so the rest must go along unseen. */
export function carried(query: Query): Content {
  return Object.entries(query).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
  );
}

export function filterForm({ path, query }: Visit, filters: readonly Filter[]): Html {
  const rest = omit(query, ['cursor', ...filters.map(({ name }) => name)]);
  return html`<form class="filters" role="search" action="${path}">
    ${carried(rest)} ${filters.map((filter) => field(filter, query[filter.name]))}
    <button>Find</button>
  </form>`;
}

function field({ name, label, choices }: Filter, value: string | undefined): Html {
  const options = Object.entries(choices ?? {}).map(
    ([choice, words]) =>
      html`<option value="${choice}" ${choice === value && 'selected'}>${words}</option>`,
  );
  const control = choices
    ? html`<select id="${name}" name="${name}">
        ${options}
      </select>`
    : html`<input id="${name}" name="${name}" type="search" value="${value}" />`;
  return html`<div><label for="${name}">${label}</label>${control}</div>`;
}
