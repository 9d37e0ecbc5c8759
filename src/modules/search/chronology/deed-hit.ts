import type { DeedViews } from '../../deeds/dto/any-deed.dto.js';
import type { DeedKind } from '../../deeds/dto/deed.dto.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { Hit } from '../hit.dto.js';
import { snippetOf } from '../text/snippet.js';

const TITLES: { [Kind in DeedKind]: (deed: DeedViews[Kind]) => string } = {
  beheading: ({ victim, victor, victorUnknown }) =>
    victor
      ? `${victor.name} beheads ${nameOf(victim)}`
      : `${nameOf(victim)} is beheaded${victorUnknown ? ' by an unknown hand' : ''}`,
  'first-death': ({ character }) => `${nameOf(character)} dies for the first time`,
  action: ({ character, type }) => `${nameOf(character)} acts: ${type.replaceAll('-', ' ')}`,
  adjustment: ({ character, reason }) => `${nameOf(character)}'s sheet is adjusted: ${reason}`,
  gathering: () => 'The Gathering begins',
  prize: ({ claimant }) => `${nameOf(claimant)} claims the Prize`,
};

/** Made from the deed's view, and so from nothing that the viewer does not know. */
export function deedHit<Kind extends DeedKind>(deed: DeedViews[Kind]): Hit {
  const { kind, id, date, notes } = deed;
  const title = TITLES[kind as Kind](deed);
  return { type: kind, id, slug: null, title, snippet: snippetOf(notes), date, chronicleId: null };
}

function nameOf(character: Reference | null): string {
  return character?.name ?? 'Someone';
}
