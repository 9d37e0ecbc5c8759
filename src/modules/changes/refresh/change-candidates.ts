import { partition } from 'es-toolkit';
import { readEventBatches } from '../../../core/event-store/event-log.repository.js';
import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import { listReferrers } from '../../../core/records/referrers.repository.js';
import type { DeedEvent } from '../../../core/timeline/events/deed.events.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { charactersIn, spanOf } from '../../../domain/timeline/deed.js';
import { endOf } from '../../../domain/timeline/placing/position.js';
import { LINKABLE_KINDS, SLUGGED_NAMES } from '../../record-kinds.js';
import { REFERRERS } from '../../referrers.js';
import { type RecordKey, SUBJECTS } from '../feed-subjects.js';
import type { ChangeCandidatesRepository, ChangedDeed } from './change-candidates.repository.js';

const BATCH_SIZE = 250;

type Positions = Readonly<Record<string, string>>;

/**
 * A queue of the records that may have changed, so that a refresh reads only those. One snapshot
 * serves all, so each is read once.
 */
export class ChangeCandidates {
  private readonly seen = new Set<string>();
  private readonly queues = new Map(SUBJECTS.map((subject) => [subject, [] as string[]]));

  constructor(
    private readonly repository: ChangeCandidatesRepository,
    private readonly scope: OrderedScope,
    private readonly ruleset: Ruleset | undefined,
    /** Whether anything is hidden from the audience, or was at the feed's last refresh. */
    private readonly hasSecrets: boolean,
  ) {}

  /** Also yields the candidates that are added during the iteration. */
  *batches(): Generator<[Subject, string[]]> {
    for (;;) {
      const next = [...this.queues].find(([, ids]) => ids.length > 0);
      if (!next) return;
      yield [next[0], next[1].splice(-BATCH_SIZE)];
    }
  }

  addAll(records: readonly RecordKey[]): void {
    for (const { subject, id } of records) this.add(subject, id);
  }

  /** Adds the records that the events after `sequence` name, and all that their deeds affect. */
  async addFromLog(sequence: number): Promise<void> {
    const { db, campaign } = this.scope;
    const deedIds = new Set<string>();
    const groupIds = new Set<string>();
    const former: ChangedDeed[] = [];
    let settingsChanged = false;
    for await (const events of readEventBatches(db, campaign.id, sequence)) {
      for (const event of events) {
        const subject = SUBJECTS.find((name) => event.type.startsWith(`${name}.`));
        const { id = campaign.id } = event.data as { id?: string };
        settingsChanged ||= subject === 'campaign';
        if (subject === 'group') groupIds.add(id);
        if (subject === 'deed') {
          deedIds.add(id);
          former.push(...deedBefore(event as DeedEvent));
        } else if (subject) this.add(subject, id);
      }
    }
    if (settingsChanged) this.addAll(await this.repository.listAffectedByPresent(this.scope));
    this.addAll(await this.repository.listChangedMembers(this.scope, [...groupIds], sequence));
    if (deedIds.size === 0) return;

    const current = await this.repository.findDeeds(this.scope, [...deedIds]);
    const people = new Map(current.map((deed) => [deed.id, deed.people]));
    await this.addAffectedByDeeds([
      ...current,
      ...former.map((deed) => ({ ...deed, people: deed.people.concat(people.get(deed.id) ?? []) })),
    ]);
  }

  /** Adds the deeds that have moved in the audience's order, which no event records. */
  async addReordered(before: Positions, now: Positions): Promise<void> {
    const ids = Object.keys({ ...before, ...now }).filter((id) => before[id] !== now[id]);
    if (ids.length === 0) return;
    const deeds = await this.repository.findDeeds(this.scope, ids);
    await this.addAffectedByDeeds(deeds.map((deed) => ({ ...deed, from: '' })));
  }

  /** Adds the records that name any of `ids`, of which `copiedChanged` have new copied values. */
  async addReferrers(subject: Subject, ids: string[], copiedChanged: string[]): Promise<void> {
    const { repository, scope } = this;
    const references = REFERRERS.filter(({ to }) => to === subject);
    const [following, copying] = partition(references, (one) => one.followsEveryChange === true);
    this.addAll(await listReferrers(scope, following, ids));
    const mergedIds = subject === 'place' ? await repository.findMergedPlaceIds(scope, ids) : [];
    this.addAll(await listReferrers(scope, copying, [...copiedChanged, ...mergedIds]));
    // A character's reply counts the Rules that they broke in duels.
    if (subject === 'duel') this.addAll(await repository.listFighters(scope, ids));
    // A player's slug for a hidden record depends on the other records' slugs.
    const slugged = SLUGGED_NAMES.find((name) => name === subject);
    if (slugged && copiedChanged.length > 0)
      this.addAll(await repository.listKnown(scope, slugged));
    if (subject === 'character' && copiedChanged.length > 0)
      await this.addAffectedByDeeds(await repository.findDeedsOfCharacters(scope, copiedChanged));
  }

  /** Adds the records whose links may read differently, now that these records do. */
  async addLinking(subject: Subject, changed: string[]): Promise<void> {
    if (changed.length === 0 || !LINKABLE_KINDS.some(({ name }) => name === subject)) return;
    this.addAll(await this.repository.listLinking(this.scope, changed));
  }

  private async addAffectedByDeeds(deeds: ChangedDeed[]): Promise<void> {
    if (deeds.length === 0) return;
    for (const { id, isBirth, people } of deeds) {
      if (!isBirth) this.add('deed', id);
      for (const character of people) this.add('character', character);
    }
    // A change to any life can put a Prize in dispute.
    this.addAll(await this.repository.listPrizes(this.scope));
    if (!this.hasSecrets) return;
    this.addAll(await this.repository.listLaterInLives(this.scope, this.ruleset, deeds));
  }

  private add(subject: Subject, id: string): void {
    const key = `${subject} ${id}`;
    if (!this.seen.has(key)) this.queues.get(subject)?.push(id);
    this.seen.add(key);
  }
}

/** Where the deed was before the event, and the people whom the event removed from it. */
function deedBefore(event: DeedEvent): ChangedDeed[] {
  if (event.type === 'deed.annotated') return [];
  if (event.type === 'deed.retracted') {
    const { deed } = event.data;
    // The event has no position, so the earliest one possible stands in for it.
    const from = endOf(Math.min(spanOf(deed).earliest, deed.date.start) - 1);
    const isBirth = deed.facts.kind === 'birth';
    return [{ id: deed.id, isBirth, people: charactersIn(deed), from }];
  }
  const { id, placement, formerPosition } = event.data;
  const people = event.type === 'deed.amended' ? event.data.formerPeople : [];
  if (formerPosition === null && people.length === 0) return [];
  const from = formerPosition ?? placement.position;
  return [{ id, isBirth: false, people, from }];
}
