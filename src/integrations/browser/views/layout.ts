import { omit } from 'es-toolkit';
import { html, type Content, type Html } from '../html.js';
import { SECTIONS, withQuery, type Section } from '../links.js';
import type { CampaignVisit, Visit } from '../visit.js';
import { dateBox } from './parts/date-box.js';

export interface View {
  readonly title: string;
  /** The line above the title, which says what kind of page this is. */
  readonly label?: Content;
  readonly section?: Section;
  readonly body: Content;
}

const READERS = {
  storyteller: 'Reading as Storyteller',
  watcher: 'Reading as Watcher',
  player: 'Reading as player',
  guest: 'Your key is to another campaign',
} as const;

const REFUSED = html`<p class="notice" role="alert">
  Your key is no longer valid, so it has been forgotten. You are reading as a guest.
</p>`;

/** A whole document. */
export function layout(visit: Visit | CampaignVisit, view: View): string {
  const { title, label, section, body } = view;
  const { basePath } = visit;
  const campaign = 'scope' in visit && visit.scope.campaign.name;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · ${campaign || 'Quickening'}</title>
        <link rel="stylesheet" href="${basePath}/assets/archive.css" />
        <link rel="icon" href="${basePath}/assets/seal.svg" />
      </head>
      <body>
        <a class="skip" href="#main">Skip to the content</a>
        <header class="masthead">
          <div class="bar">
            <a class="brand" href="${basePath}/"
              ><img src="${basePath}/assets/seal.svg" alt="" width="36" height="36" />The Watchers’
              Archive</a
            >
            ${keyLink(visit)}
          </div>
          ${'scope' in visit && campaignBar(visit, section)}
        </header>
        <main id="main" tabindex="-1">
          ${visit.key === 'refused' && REFUSED} ${label && html`<p class="label">${label}</p>`}
          <h1>${title}</h1>
          ${body}
        </main>
        <footer>
          Kept by Quickening, an unofficial fan project · <a href="${basePath}/docs">The API</a>
        </footer>
      </body>
    </html>`.markup;
}

export function keyPageFor({ basePath, path, query }: Visit): string {
  const isInCampaign = path.startsWith(`${basePath}/campaigns/`);
  const next = isInCampaign ? withQuery(path, omit(query, ['cursor'])) : undefined;
  return withQuery(`${basePath}/key`, { next });
}

function keyLink(visit: Visit | CampaignVisit): Html {
  const reader = 'scope' in visit ? READERS[visit.scope.viewer.role] : 'Reading with a key';
  const words = visit.key === 'in-use' ? reader : 'Enter a key';
  return html`<a class="key" href="${keyPageFor(visit)}">${words}</a>`;
}

function campaignBar(visit: CampaignVisit, current: Section | undefined): Html {
  const sections = (Object.keys(SECTIONS) as Section[]).map(
    (section) =>
      html`<a href="${visit.links.section(section)}" aria-current="${String(section === current)}"
        >${SECTIONS[section]}</a
      >`,
  );
  return html`<div class="bar">
      <p class="campaign">${visit.scope.campaign.name}</p>
      ${dateBox(visit)}
    </div>
    <nav class="bar" aria-label="Campaign">${sections}</nav>`;
}
