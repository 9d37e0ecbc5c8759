import { pick } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { amendField } from '../../domain/json/merge-patch.js';
import { patched } from '../../domain/patch.js';
import { assertOneRoleEach } from '../../domain/rules/common/beheading-roles.js';
import type { BeheadingFacts } from '../../domain/rules/facts.js';
import type { PlaceChange } from '../deeds/deed-kind.js';
import { BeheadingPatch } from './beheading.dto.js';

export const BLANK_BEHEADING: BeheadingFacts = {
  kind: 'beheading',
  victim: '',
  victor: null,
  victorUnknown: false,
  partners: [],
  bystanders: [],
  holyGround: false,
  backstory: null,
  ranged: false,
  choices: {},
};

/** The characters that the input names, by id or slug. */
export function referencesInBeheading(input: BeheadingPatch): (string | null | undefined)[] {
  const { victim, victor, partners = [], bystanders = [] } = input;
  return [victim, victor, ...partners, ...bystanders.map(({ character }) => character)];
}

/** Applies a request's input to blank or stored facts, and refuses an impossible result. */
export function applyBeheadingInput(
  before: BeheadingFacts,
  input: BeheadingPatch,
  people: ReferenceMap,
): BeheadingFacts {
  const { victim, victor, victorUnknown, partners, bystanders } = input;
  if (victor && victorUnknown) {
    const detail = 'The victor cannot be both named and unknown.';
    throw Problem.ofField('invalid-request', '/victorUnknown', detail);
  }
  const idOf = (named: string, pointer: string): string => people.required(named, pointer).id;
  const facts = patchBeheading(before, {
    victim: victim && idOf(victim, '/victim'),
    victor: victor && idOf(victor, '/victor'),
    victorUnknown,
    partners: partners?.map((partner, index) => idOf(partner, `/partners/${index}`)),
    bystanders: bystanders?.map(({ character: named, distanceMeters }, index) => {
      const character = idOf(named, `/bystanders/${index}/character`);
      const stored = before.bystanders.find((other) => other.character === character);
      return patched(stored ?? { character, distanceMeters: null }, { distanceMeters });
    }),
    choices: amendField(before.choices, input.choices),
    ...pick(input, ['holyGround', 'backstory', 'ranged']),
  });
  assertOneRoleEach(facts);
  return facts;
}

/** Applies a request's or an import's facts. A named and an unknown victor replace each other. */
export function patchBeheading(
  before: BeheadingFacts,
  patch: Partial<BeheadingFacts>,
): BeheadingFacts {
  const victor = patch.victorUnknown ? null : patch.victor;
  const victorUnknown = patch.victor ? false : patch.victorUnknown;
  return patched(before, { ...patch, victor, victorUnknown });
}

/**
 * Gives the new `holyGround`, or undefined to keep it. Unless it is stated, it is copied from the
 * place only when the beheading moves there, so a place that becomes holy later changes nothing.
 */
export function decideHolyGround<Answer>(
  stated: boolean | undefined,
  { from, to, isHoly }: PlaceChange<Answer>,
): boolean | Answer | undefined {
  return stated ?? (to === undefined || to === from ? undefined : isHoly(to));
}
