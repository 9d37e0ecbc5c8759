import type { Viewer } from '../../core/visibility/viewer.js';
import type { Visibility } from '../../domain/visibility.js';
import type { BeheadingFacts } from '../../domain/rules/facts.js';

/** All that tells who was at a beheading, whether it is on record or only reported. */
export interface Cast extends Pick<
  BeheadingFacts,
  'victor' | 'victorUnknown' | 'partners' | 'bystanders'
> {
  readonly notes: string | null;
  readonly victorVisibility: Visibility;
}

/** The partners and the notes are likely to say who did it, and so go with the victor. */
const UNKNOWN_HAND = {
  victor: null,
  victorUnknown: true,
  partners: [],
  notes: null,
  victorVisibility: 'public',
} as const;

/** The cast without those whom the viewer does not see. A hidden victor is an unknown one. */
export function maskParticipants(
  viewer: Viewer,
  cast: Cast,
  isSeen: (character: string) => boolean,
): Cast & { readonly victorSeen: boolean } {
  const { victor, victorUnknown, notes, victorVisibility } = cast;
  const bystanders = cast.bystanders.filter(({ character }) => isSeen(character));
  const victorSeen = viewer.sees(victorVisibility) && (victor === null || isSeen(victor));
  if (!victorSeen) return { ...UNKNOWN_HAND, bystanders, victorSeen };

  const partners = cast.partners.filter(isSeen);
  return { victor, victorUnknown, partners, bystanders, notes, victorVisibility, victorSeen };
}
