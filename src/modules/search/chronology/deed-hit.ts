import type { Deed } from '../../deeds/dto/deed.dto.js';
import type { Hit } from '../hit.dto.js';
import { makeSnippet } from '../text/snippet.js';
import { DEED_KINDS } from '../../deeds/deed-kinds.js';

/** Made from the deed's view, and so from nothing that the viewer does not know. */
export function toDeedHit(deed: Deed): Hit {
  const { kind, id, date, notes } = deed;
  const title = DEED_KINDS.get(kind).title(deed);
  return { type: kind, id, slug: null, title, snippet: makeSnippet(notes), date, chronicleId: null };
}
