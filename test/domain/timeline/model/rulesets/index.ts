import fc from 'fast-check';
import { narrative } from '../../../../../src/domain/rules/rulesets/narrative/narrative.js';
import { perilous } from '../lethal-ruleset.js';
import type { Subject } from './ruleset-fixture.js';
import { dimnessSubject } from './dimness.js';
import { gatheringSubject } from './gathering.js';
import { nightlifeSubject } from './nightlife.js';
import { palladiumSubject } from './palladium.js';
import { quickenedSubject } from './quickened.js';

const essences = {
  sheets: fc.record(
    { essence: fc.integer({ min: 1, max: 4 }) },
    { requiredKeys: [], noNullPrototype: true },
  ),
  adjustments: fc.oneof(
    fc.integer({ min: -3, max: 3 }).map((essence) => ({ sheet: {}, add: { essence } })),
    fc.nat(5).map((essence) => ({ sheet: { essence }, add: {} })),
  ),
};

/** The rulesets that are compared with the model, in the engine and through the API. */
export const SUBJECTS: Subject[] = [
  { ruleset: narrative, ...essences },
  gatheringSubject,
  dimnessSubject,
  nightlifeSubject,
  quickenedSubject,
  palladiumSubject,
];

export const PERILOUS: Subject = { ruleset: perilous, ...essences };
