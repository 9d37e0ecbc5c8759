import type { InvitePreview } from '../../../modules/invites/invite-acceptance.service.js';
import type { AcceptedInvite } from '../../../modules/invites/invite.dto.js';
import { html } from '../html.js';
import type { InviteForm } from '../invite-page.dto.js';
import { Links } from '../links.js';
import type { Visit } from '../visit.js';
import { layout } from './layout.js';
import { carried } from './parts/forms.js';

const ROLE_NAMES = { storyteller: 'a Storyteller', watcher: 'a Watcher', player: 'a player' };

const REPLACES_KEY = html`<p class="notice">
  This browser is reading with a key. The new one will take its place.
</p>`;

export function inviteView(
  visit: Visit,
  { campaignName, role }: InvitePreview,
  { token, idempotencyKey }: InviteForm,
): string {
  return layout(visit, {
    label: 'Invite',
    title: `Join ${campaignName}`,
    body: html`<p class="lede">
        You are invited as ${ROLE_NAMES[role]}. Accept to get your own key. This link works once.
      </p>
      ${visit.key === 'in-use' && REPLACES_KEY}
      <form method="post" action="${visit.basePath}/invites">
        ${carried({ token, idempotencyKey })}
        <button>Accept the invite</button>
      </form>`,
  });
}

export function acceptedView(visit: Visit, { campaign, key }: AcceptedInvite): string {
  const roster = campaign && new Links(visit.basePath, campaign.slug).section('characters');
  return layout(visit, {
    label: 'Invite',
    title: 'You have joined',
    body: html`<p class="lede">
        This browser keeps your key for the session. Save it now, for next time and for other tools:
        it is shown only this once.
      </p>
      <p class="notice"><code>${key}</code></p>
      <p><a href="${roster}">Open ${campaign?.name}</a></p>`,
  });
}
