import { html, type Html } from '../html.js';
import type { Visit } from '../visit.js';
import { layout } from './layout.js';
import { carried } from './parts/forms.js';

const WRONG = html`<p class="notice" role="alert">
  That key is not valid. It may be mistyped, or it may have expired or been revoked.
</p>`;

/** What was typed is never written back. */
export function keyView(
  visit: Visit,
  { next, isWrong }: { next: string; isWrong: boolean },
): string {
  return layout(visit, {
    title: 'Enter a key',
    body: html`<p class="lede">
        A key from your Storyteller opens more of the archive. This browser keeps it for the
        session, or until you clear it here.
      </p>
      ${isWrong && WRONG}
      <form class="filters" method="post" action="${visit.basePath}/key">
        ${carried({ next })}
        <div>
          <label for="key">Key</label>
          <input id="key" name="key" type="password" autocomplete="current-password" required />
        </div>
        <button>Unlock</button>
      </form>
      ${visit.key === 'in-use' && forgetForm(visit)}`,
  });
}

function forgetForm({ basePath }: Visit): Html {
  return html`<form method="post" action="${basePath}/key/forget">
    <p>This browser is reading with a key. Another will take its place.</p>
    <button>Forget the key</button>
  </form>`;
}
