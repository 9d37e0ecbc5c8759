import type { Viewer } from '../../core/visibility/viewer.js';
import { annotationsOf, NO_ANNOTATIONS, type Annotations } from '../../domain/annotations.js';
import type { BeheadingFacts } from '../../domain/rules/facts.js';
import { type DeedSecrecy, secrecyOfVictor, type Visibility } from '../../domain/visibility.js';
import { withoutSlugsInChoices } from '../deeds/dice-slugs.js';
import type { VisibleDeed } from '../deeds/visible-deed.js';

/** The fields of a beheading or a report that show who was there. */
export interface Participants
  extends
    Annotations,
    Pick<BeheadingFacts, 'victor' | 'victorUnknown' | 'partners' | 'bystanders'> {
  readonly notes: string | null;
  readonly victorVisibility: Visibility;
}

/** The partners, notes and annotations are likely to reveal the victor, and so are hidden too. */
const UNKNOWN_VICTOR = {
  victor: null,
  victorUnknown: true,
  partners: [],
  notes: null,
  ...NO_ANNOTATIONS,
  victorVisibility: 'public',
} as const;

/** Leaves out the people whom the viewer does not see. A hidden victor becomes an unknown one. */
export function maskParticipants(
  viewer: Viewer,
  participants: Participants & DeedSecrecy,
  isSeen: (character: string) => boolean,
): Participants & { readonly victorSeen: boolean } {
  const { victor, victorUnknown, notes, victorVisibility } = participants;
  const bystanders = participants.bystanders.filter(({ character }) => isSeen(character));
  const victorSeen =
    viewer.sees(secrecyOfVictor(participants)) && (victor === null || isSeen(victor));
  if (!victorSeen) return { ...UNKNOWN_VICTOR, bystanders, victorSeen };

  const partners = participants.partners.filter(isSeen);
  const shown = { victor, victorUnknown, partners, bystanders, notes, victorVisibility };
  return { ...shown, ...annotationsOf(participants), victorSeen };
}

/** The beheading with only the people whom the viewer sees, and no link to others in its verdict. */
export function maskBeheading(
  deed: VisibleDeed<BeheadingFacts>,
  viewer: Viewer,
): VisibleDeed<BeheadingFacts> {
  const { facts, concealed } = deed;
  const { victorSeen, notes, tags, sources, fields, externalIds, victorVisibility, ...people } =
    maskParticipants(
      viewer,
      { ...deed, ...facts },
      (character) => concealed?.[character] !== 'hidden',
    );
  const concealedSlugs = Object.keys(concealed ?? {}).flatMap((id) => deed.slugs[id] ?? []);
  // Choices are about a Quickening, so they would show that a seeming mortal gave or took one.
  const hasDisguise = concealed?.[facts.victim] ?? concealed?.[facts.victor ?? ''];
  const choices = hasDisguise ? {} : withoutSlugsInChoices(facts.choices, concealedSlugs);
  const shown = { notes, tags, sources, fields, externalIds, victorVisibility };
  const masked = { ...deed, ...shown, facts: { ...facts, ...people, choices } };
  if (!victorSeen) {
    // The Storyteller's choices and the outcome would reveal the victor too.
    const verdict = { ...deed.verdict, deaths: [], effects: [] };
    return { ...masked, facts: { ...masked.facts, choices: {} }, verdict, override: false };
  }

  const deaths = deed.verdict.deaths.map((death) =>
    concealed?.[facts.victim] || concealed?.[death.heir?.character ?? '']
      ? { ...death, heir: null }
      : death,
  );
  const override = deed.override && people.partners.length === facts.partners.length;
  return { ...masked, verdict: { ...deed.verdict, deaths }, override };
}
