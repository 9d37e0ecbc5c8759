import type { ReferenceMap } from '../../core/references/reference-map.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import { assertOneRoleEach } from '../../domain/rules/common/staging.js';
import type { AdjustmentFacts, BeheadingFacts, Facts } from '../../domain/rules/facts.js';
import type { DeedPatch } from '../deeds/dto/any-deed.dto.js';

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

/** The characters that a request names, by id or slug. */
export function referencesInBeheading({
  victim,
  victor,
  claimant,
  partners = [],
  bystanders = [],
}: DeedPatch): (string | null | undefined)[] {
  return [victim, victor, claimant, ...partners, ...bystanders.map(({ character }) => character)];
}

/** The facts with what the request states. Recording is the same as amending blank facts. */
export function factsFrom(facts: Facts, input: DeedPatch, people: ReferenceMap): Facts {
  switch (facts.kind) {
    case 'beheading':
      return beheadingFrom(facts, input, people);
    case 'first-death':
      return patched(facts, { manner: input.manner, violent: input.violent });
    case 'adjustment':
      return adjustmentFrom(facts, input);
    case 'prize':
      return patched(facts, {
        character: input.claimant && people.required(input.claimant, '/claimant').id,
      });
    default:
      return facts;
  }
}

function beheadingFrom(
  before: BeheadingFacts,
  input: DeedPatch,
  people: ReferenceMap,
): BeheadingFacts {
  const {
    victim,
    victor,
    victorUnknown,
    partners,
    bystanders,
    holyGround,
    backstory,
    ranged,
    choices,
  } = input;
  if (victor && victorUnknown) {
    throw Problem.ofField(
      'invalid-request',
      '/victorUnknown',
      'The victor cannot be both named and unknown.',
    );
  }
  const idOf = (named: string, pointer: string): string => people.required(named, pointer).id;
  const facts = patched(before, {
    victim: victim && idOf(victim, '/victim'),
    // Either of these replaces the other.
    victor: victorUnknown ? null : victor && idOf(victor, '/victor'),
    victorUnknown: victor ? false : victorUnknown,
    partners: partners?.map((partner, index) => idOf(partner, `/partners/${index}`)),
    bystanders: bystanders?.map(({ character, distanceMeters = null }, index) => ({
      character: idOf(character, `/bystanders/${index}/character`),
      distanceMeters,
    })),
    holyGround,
    backstory,
    ranged,
    choices,
  });
  assertOneRoleEach(facts);
  return facts;
}

function adjustmentFrom(
  before: AdjustmentFacts,
  { reason, sheet, add }: DeedPatch,
): AdjustmentFacts {
  const facts = patched(before, { reason, sheet, add });
  if (Object.keys({ ...facts.sheet, ...facts.add }).length === 0) {
    throw Problem.ofField('invalid-request', '/sheet', 'Say what changes, in "sheet" or in "add".');
  }
  return facts;
}
