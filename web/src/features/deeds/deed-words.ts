import type { Schemas } from '../../api/types';
import { toLabel } from '../../text/words';

type Deed = Schemas['Deed'];

export const DEED_KINDS: Record<Deed['kind'], string> = {
  beheading: 'Beheading',
  death: 'Death',
  'first-death': 'First Death',
  action: 'Action',
  adjustment: 'Adjustment',
  gathering: 'The Gathering',
  prize: 'The Prize',
};

/** A deed as a headline, in the words of search and the timeline. */
export function titleOf(deed: Deed): string {
  switch (deed.kind) {
    case 'beheading':
      return titleOfBeheading(deed);
    case 'death':
      return deed.killer
        ? `${deed.killer.name} kills ${deed.character.name}`
        : `${deed.character.name} dies`;
    case 'first-death':
      return `${deed.character.name} dies for the first time`;
    case 'action':
      return `${deed.character.name} ${deed.summary}`;
    case 'adjustment':
      return `${deed.character.name}’s sheet is adjusted: ${deed.reason}`;
    case 'gathering':
      return 'The Gathering begins';
    case 'prize':
      return `${deed.claimant.name} claims the Prize`;
  }
}

function titleOfBeheading(deed: Schemas['Beheading']): string {
  const { victim, victor, victorUnknown, bodyDestroyed } = deed;
  if (bodyDestroyed) return `${victim.name}’s body is destroyed`;
  if (victor) return `${victor.name} beheads ${victim.name}`;
  return `${victim.name} is beheaded${victorUnknown ? ' by an unknown hand' : ''}`;
}

export const MANNERS: Record<Schemas['ListedDeath']['manner'], string> = {
  beheaded: 'Beheaded',
  destroyed: 'Body destroyed',
  overwhelmed: 'Killed by a Quickening',
  vanished: 'Vanished',
  other: 'Died otherwise',
};

export function describeEnd({ kind, manner, cause }: Schemas['ListedDeath']): string {
  if (manner === 'other') return cause ?? 'Died';
  return kind === 'action' && cause ? `${MANNERS[manner]}: ${toLabel(cause)}` : MANNERS[manner];
}

const EXCERPT_LENGTH = 240;

/** The start of a Markdown text as plain words. A secret passage is left out, since it could not be marked. */
export function toExcerpt(notes: string): string {
  const text = notes
    .replace(/%%[^]*?(?:%%|$)/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/^[#>]+ |[*`]/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (text.length <= EXCERPT_LENGTH) return text;
  return `${text.slice(0, EXCERPT_LENGTH).replace(/ \S*$/, '')}…`;
}
