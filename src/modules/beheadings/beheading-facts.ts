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
  if (input.bodyDestroyed && (victor ?? victorUnknown)) {
    const detail = 'A destroyed body leaves no head to take, so it has no victor.';
    throw Problem.ofField('invalid-request', '/bodyDestroyed', detail);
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
    ...pick(input, ['holyGround', 'backstory', 'ranged', 'bodyDestroyed']),
  });
  assertOneRoleEach(facts);
  return facts;
}

/**
 * Applies a request's or an import's facts. A named victor, an unknown one and a destroyed body
 * replace each other.
 */
export function patchBeheading(
  { bodyDestroyed: was, ...before }: BeheadingFacts,
  {
    bodyDestroyed,
    ...patch
  }: Partial<Omit<BeheadingFacts, 'bodyDestroyed'>> & { bodyDestroyed?: boolean },
): BeheadingFacts {
  const victor = patch.victorUnknown || bodyDestroyed ? null : patch.victor;
  const victorUnknown = patch.victor || bodyDestroyed ? false : patch.victorUnknown;
  const facts = patched(before, { ...patch, victor, victorUnknown });
  const isDestroyed = (bodyDestroyed ?? was) && !facts.victor && !facts.victorUnknown;
  return isDestroyed ? { ...facts, bodyDestroyed: true } : facts;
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
