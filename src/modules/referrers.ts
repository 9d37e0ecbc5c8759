import type { RecordReference } from '../core/records/record-kind.js';
import type { RecordName } from '../core/records/record-tables.js';
import type { Referrer } from '../core/records/referrers.repository.js';
import { RECORD_KINDS } from './record-kinds.js';

/** A deed's people are left out, since a change to one is followed along the timeline. */
const DEED_REFERENCES: RecordReference[] = [
  { to: 'place', column: 'place' },
  { to: 'character', column: 'killer_id' },
  { to: 'deed', column: 'after' },
  // A duel's adjustments are hidden along with it.
  { to: 'duel', column: 'id', via: ['duels', 'unnest(adjustment_ids)'] },
];

const DUEL_REFERENCES: RecordReference[] = [
  { to: 'place', column: 'place_id', via: ['exchanges', 'duel_id'] },
  { to: 'place', column: 'proposed_place_id' },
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

/** Every reply names the characters in its `knownTo`. */
function knownToReference(name: RecordName): RecordReference {
  const id = `CASE type WHEN '${name}' THEN id END`;
  return { to: 'character', column: 'character_id', via: ['known_secrets', id] };
}

/** Every column by which a record, deed or duel names another. */
export const REFERRERS: readonly Referrer[] = [
  { name: 'deed' as const, references: DEED_REFERENCES },
  ...RECORD_KINDS,
  { name: 'duel' as const, references: DUEL_REFERENCES },
].flatMap(({ name, references }) =>
  [...references, knownToReference(name)].map((reference) => ({ ...reference, from: name })),
);
