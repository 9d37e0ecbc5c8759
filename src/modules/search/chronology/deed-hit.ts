import { DEED_KINDS } from '../../deeds/deed-kinds.js';
import type { Deed } from '../../deeds/dto/deed.dto.js';
import type { Hit } from '../hit.dto.js';
import { makeSnippet } from '../text/snippet.js';

/** Takes the deed's reply, so that the hit holds nothing that is hidden from the viewer. */
export function toDeedHit(deed: Deed): Hit {
  const { kind, id, date, notes } = deed;
  const title = DEED_KINDS.get(kind).title(deed);
  return {
    type: kind,
    id,
    slug: null,
    title,
    snippet: makeSnippet(notes),
    date,
    chronicleId: null,
  };
}
