import type { Character } from '../../../modules/characters/character.dto.js';
import type { Picture } from '../../pictures/picture.js';
import type { Block, WikiPage } from '../../wiki-pages/page-model.js';
import type { CampaignVisit } from '../visit.js';
import { layout } from './layout.js';
import { article, historyLinks } from './parts/article.js';
import { sheetOf } from './parts/sheet.js';
import { standingOf } from './roster.js';

interface Dossier {
  readonly character: Character;
  readonly page: WikiPage;
  /** Besides the one that the page has. */
  readonly pictures: readonly Picture[];
}

export function dossierView(visit: CampaignVisit, { character, page, pictures }: Dossier): string {
  const { links } = visit;
  const drawn = pictures
    .filter(({ total }) => total > 0)
    .map((picture): Block => ({ kind: 'lineage', picture }));
  const more: Block[] =
    drawn.length > 0 ? [{ kind: 'section', heading: 'Heirs and teaching', blocks: drawn }] : [];
  return layout(visit, {
    title: page.name,
    label: ['Dossier ', standingOf(character)],
    section: 'characters',
    body: [
      historyLinks(links, { character: page.slug }),
      article(links, { ...page, blocks: [...page.blocks, ...more] }),
      sheetOf(character),
    ],
  });
}
