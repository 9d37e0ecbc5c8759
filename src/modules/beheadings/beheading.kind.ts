import { BEHEADING_RULES } from '../../domain/rules/common/beheading.js';
import type { BeheadingFacts } from '../../domain/rules/facts.js';
import { displayName, type DeedKind, type Markup } from '../deeds/deed-kind.js';
import { replaceSlugsInChoices } from '../deeds/dice-slugs.js';
import {
  BLANK_BEHEADING,
  applyBeheadingInput,
  decideHolyGround,
  referencesInBeheading,
} from './beheading-facts.js';
import { Beheading, BeheadingInput } from './beheading.dto.js';
import { maskBeheading } from './mask-beheading.js';

export const BEHEADING: DeedKind<BeheadingFacts, BeheadingInput, Beheading> = {
  ...BEHEADING_RULES,
  input: BeheadingInput,
  reply: Beheading,
  happensToMortals: true,
  blocksDeletion: true,
  blank: () => BLANK_BEHEADING,
  referencesIn: referencesInBeheading,
  mask: maskBeheading,

  async toFacts(facts, input, { people, placeChange }) {
    const holyGround = await decideHolyGround(input.holyGround, placeChange);
    return applyBeheadingInput(facts, { ...input, holyGround }, people);
  },

  toReply({ facts, verdict, override, victorVisibility }, { people, slugs, showsChoices }) {
    const heir = verdict.deaths.find(({ character }) => character === facts.victim)?.heir;
    return {
      victim: people.get(facts.victim),
      victor: people.get(facts.victor),
      victorUnknown: facts.victorUnknown,
      receiver: people.get(heir?.character),
      partners: people.all(facts.partners),
      bystanders: facts.bystanders.flatMap(({ character: id, distanceMeters }) => {
        const character = people.get(id);
        return character ? { character, distanceMeters } : [];
      }),
      holyGround: facts.holyGround,
      backstory: facts.backstory ?? verdict.effects.some(({ type }) => type === 'backstory'),
      ranged: facts.ranged,
      bodyDestroyed: facts.bodyDestroyed ?? false,
      choices: showsChoices ? replaceSlugsInChoices(facts.choices, slugs) : null,
      override,
      victorVisibility,
    };
  },

  title({ victim, victor, victorUnknown, bodyDestroyed }) {
    if (bodyDestroyed) return `${displayName(victim)}'s body is destroyed`;
    return victor
      ? `${victor.name} beheads ${displayName(victim)}`
      : `${displayName(victim)} is beheaded${victorUnknown ? ' by an unknown hand' : ''}`;
  },

  announce: announceBeheading,
};

type Summary = Pick<Beheading, 'victim' | 'victor' | 'victorUnknown' | 'place' | 'date' | 'notes'> &
  Partial<Pick<Beheading, 'bodyDestroyed'>>;

export function announceBeheading(beheading: Summary, markup: Markup): string {
  return `⚔️ ${summarizeBeheading(beheading, markup)}${markup.quote(beheading.notes)}`;
}

/** Who beheaded whom, where and when, for a beheading or a report of one. */
export function summarizeBeheading(beheading: Summary, { bold, whereAndWhen }: Markup): string {
  const { victor, victorUnknown } = beheading;
  const victim = beheading.victim ? bold(beheading.victim.name) : 'Someone';
  if (beheading.bodyDestroyed) return `${victim}'s body was destroyed${whereAndWhen(beheading)}.`;
  const passive = victorUnknown ? 'was beheaded by an unknown hand' : 'was beheaded';
  const sentence = victor ? `${bold(victor.name)} beheaded ${victim}` : `${victim} ${passive}`;
  return `${sentence}${whereAndWhen(beheading)}.`;
}
