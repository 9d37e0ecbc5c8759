import { REMOVAL, type StoredEvent } from '../../../core/event-store/event.js';
import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import type { Judged } from '../../../core/timeline/events/deed.events.js';
import { placedDeed, type Deed, type Placement } from '../../../domain/timeline/deed.js';
import type { CampaignSettings } from '../../campaigns/campaign.events.js';
import type { CharacterRecord } from '../../characters/character.record.js';
import type { ChronicleRecord } from '../../chronicles/chronicle.record.js';
import type { EntryRecord } from '../../chronicles/entries/entry.record.js';
import type { VisibleDeed } from '../../deeds/visible-deed.js';
import { NOT_ENDED } from '../../duels/duel-snapshot.js';
import type { DuelRecord } from '../../duels/duel.entity.js';
import type { DuelSetup } from '../../duels/duel.events.js';
import type { GroupRecord } from '../../groups/group.record.js';
import type { PlaceRecord } from '../../places/place.record.js';
import { RECORD_KINDS } from '../../record-kinds.js';
import type { RelationshipRecord } from '../../relationships/relationship.record.js';
import type { ReportRecord } from '../../reports/report.record.js';
import type { StoryEventRecord } from '../../story-events/story-event.record.js';

export type PastDuel = DuelSetup &
  Pick<DuelRecord, 'standing'> &
  Partial<Pick<DuelRecord, 'fighterIds' | 'outcome' | 'beheadingId' | 'adjustmentIds'>>;

export interface DataBySubject {
  campaign: CampaignSettings;
  character: CharacterRecord;
  place: PlaceRecord;
  deed: VisibleDeed;
  chronicle: ChronicleRecord;
  entry: EntryRecord;
  report: ReportRecord;
  duel: PastDuel;
  'story-event': StoryEventRecord;
  relationship: RelationshipRecord;
  group: GroupRecord;
}

/** A record as the log had it at some point, secrets included. */
export type RecordState = { [S in Subject]: { subject: S; data: DataBySubject[S] } }[Subject];

/** For each part of a record, the events that set it. The first part also says whether it exists. */
const PARTS: Partial<Record<Subject, readonly (readonly string[])[]>> = {
  campaign: [['campaign.created', 'campaign.updated']],
  deed: [
    ['deed.recorded', 'deed.amended', 'deed.annotated', 'deed.retracted'],
    ['deed.recorded', 'deed.amended', 'deed.rejudged'],
  ],
  duel: [
    ['duel.challenged', 'duel.accepted', 'duel.opened', 'duel.restored', 'duel.deleted'],
    ['duel.exchanged'],
    ['duel.dice-changed'],
    ['duel.joined'],
    ['duel.ended'],
    ['duel.updated'],
    ['duel.annotated'],
  ],
  ...Object.fromEntries(
    RECORD_KINDS.map(({ name, saveEvents }) => [name, [[...saveEvents, `${name}.deleted`]]]),
  ),
};

export function eventTypesByPart(subject: Subject): readonly (readonly string[])[] {
  return PARTS[subject] ?? [];
}

export function isDeletion({ type }: { type: string }): boolean {
  return REMOVAL.test(type);
}

/** `events` has the last event of each part, in the order of the log. */
export function toState(subject: Subject, events: readonly StoredEvent[]): RecordState | undefined {
  const data = events.reduce<object | undefined>(
    (before, event) =>
      isDeletion(event) ? undefined : { ...before, ...resetBy(event), ...event.data },
    undefined,
  );
  if (!data) return undefined;
  return {
    subject,
    data: subject === 'deed' ? toVisibleDeed(data as DeedParts) : data,
  } as RecordState;
}

/** A challenge can be accepted anew once its duel is undone, and that duel's end no longer holds. */
function resetBy({ type }: StoredEvent): object {
  return type === 'duel.accepted' ? NOT_ENDED : {};
}

interface DeedParts {
  readonly deed: Deed;
  readonly placement: Placement;
  readonly judged: Judged;
}

function toVisibleDeed({ deed, placement, judged }: DeedParts): VisibleDeed {
  const { verdict, ledger, rulesetVersion } = judged;
  return {
    ...placedDeed(deed, judged, placement),
    ...{ verdict, ledger, rulesetVersion, visiblePosition: placement.position },
    ...{ verdictSeen: true, victorSeen: true, afterSeen: true, concealed: null, uncertain: false },
  };
}

/** A merge changes `fighterIds`, and a newcomer only `fighters`. */
export function fighterIdsOf({ fighters, fighterIds }: PastDuel): string[] {
  return fighters.map(({ id }, index) => fighterIds?.[index] ?? id);
}
