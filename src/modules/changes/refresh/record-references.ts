import type { RecordReference } from '../../../core/records/record-kind.js';
import type { RecordName } from '../../../core/records/record-tables.js';
import { RECORD_KINDS } from '../../record-kinds.js';

/** A deed's people are left out, since `ChangeCandidateFinder` follows them along the timeline. */
const DEED_REFERENCES: RecordReference[] = [
  { to: 'place', column: 'place' },
  { to: 'deed', column: 'after' },
];

const DUEL_REFERENCES: RecordReference[] = [
  { to: 'place', column: 'place_id', via: ['exchanges', 'duel_id'] },
  { to: 'character', column: 'fighter_ids', isList: true },
  { to: 'deed', column: 'adjustment_ids', isList: true },
  // A duel includes its whole beheading, and is hidden along with it.
  { to: 'deed', column: 'beheading_id', followsEveryChange: true },
  // An open duel warns of any change to a fighter's past.
  {
    to: 'character',
    column: 'character_id',
    via: ['engagements', 'duel_id'],
    followsEveryChange: true,
  },
];

export type Referrer = RecordReference & { readonly from: RecordName };

export const REFERRERS: Referrer[] = [
  { name: 'deed' as const, references: DEED_REFERENCES },
  ...RECORD_KINDS,
  { name: 'duel' as const, references: DUEL_REFERENCES },
].flatMap(({ name, references }) => references.map((reference) => ({ ...reference, from: name })));
