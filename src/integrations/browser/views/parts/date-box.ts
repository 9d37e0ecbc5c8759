import { omit } from 'es-toolkit';
import { html, type Html } from '../../html.js';
import { withQuery } from '../../links.js';
import type { Visit } from '../../visit.js';
import { carried } from './forms.js';

/** Asks for the same page as of another date. A cursor belongs to the date that it was made for. */
export function dateBox({ path, query }: Visit): Html {
  const rest = omit(query, ['asOf', 'cursor']);
  return html`<form class="date-box" action="${path}" aria-label="Date">
    ${carried(rest)}
    <label for="as-of">As of</label>
    <input id="as-of" name="asOf" value="${query.asOf}" placeholder="e.g. 1542" />
    <button>Show</button>
    ${query.asOf && html`<a href="${withQuery(path, rest)}">Clear<span class="unseen"> the date</span></a>`}
  </form>`;
}
