import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import { readEventBatches } from '../../../core/event-store/event-log.repository.js';
import type { DeedEvent } from '../../../core/timeline/events/deed.events.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { type Subject, SUBJECTS } from '../feed-subjects.js';
import type { ChangeCandidates } from './change-candidates.js';
import { ChangeCandidatesRepository } from './change-candidates.repository.js';
import { type ChangedDeed, deedBefore } from './changed-deed.js';
import { REFERRERS } from './record-references.js';

export interface CandidateSearch {
  readonly scope: Scope;
  readonly candidates: ChangeCandidates;
  /** Whether anything is hidden from the audience, or was at the feed's last refresh. */
  readonly secrets: boolean;
}

/** Works out which records a change can have affected, so that a refresh reads only those. */
@Injectable()
export class ChangeCandidateFinder {
  constructor(
    private readonly repository: ChangeCandidatesRepository,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** Adds the records that the events after `sequence` name, and all that their deeds affect. */
  async addFromLog(search: CandidateSearch, sequence: number): Promise<void> {
    const { db, campaign } = search.scope;
    const deedIds = new Set<string>();
    const former: ChangedDeed[] = [];
    for await (const events of readEventBatches(db, campaign.id, sequence)) {
      for (const event of events) {
        const subject = SUBJECTS.find((name) => event.type.startsWith(`${name}.`));
        const { id = campaign.id } = event.data as { id?: string };
        if (subject === 'deed') {
          deedIds.add(id);
          former.push(...deedBefore(event as DeedEvent));
        } else if (subject) search.candidates.add(subject, id);
      }
    }
    if (deedIds.size === 0) return;

    const current = await this.repository.findDeeds(search.scope, [...deedIds]);
    const people = new Map(current.map((deed) => [deed.id, deed.people]));
    await this.addAffectedByDeeds(search, [
      ...current,
      ...former.map((deed) => ({ ...deed, people: deed.people.concat(people.get(deed.id) ?? []) })),
    ]);
  }

  /** Adds the records that name any of `ids`, of which `copiedChanged` have new copied values. */
  async addReferrers(
    search: CandidateSearch,
    subject: Subject,
    { ids, copiedChanged }: { ids: string[]; copiedChanged: string[] },
  ): Promise<void> {
    const { scope, candidates } = search;
    const references = REFERRERS.filter(({ to }) => to === subject);
    const [following, copying] = partition(references, (one) => one.followsEveryChange === true);
    candidates.addAll(await this.repository.listReferrers(scope, following, ids));
    candidates.addAll(await this.repository.listReferrers(scope, copying, copiedChanged));
    if (subject !== 'character' || copiedChanged.length === 0) return;
    const deeds = await this.repository.findDeedsOfCharacters(scope, copiedChanged);
    await this.addAffectedByDeeds(search, deeds);
  }

  private async addAffectedByDeeds(search: CandidateSearch, deeds: ChangedDeed[]): Promise<void> {
    if (deeds.length === 0) return;
    const { scope, candidates, secrets } = search;
    for (const { id, isBirth, people } of deeds) {
      if (!isBirth) candidates.add('deed', id);
      for (const character of people) candidates.add('character', character);
    }
    // A change to any life can put a Prize in dispute.
    candidates.addAll(await this.repository.listPrizes(scope));
    if (!secrets) return;
    const { ruleset } = this.rulesets.rulesOf(scope.campaign);
    candidates.addAll(await this.repository.listLaterInLives(scope, ruleset, deeds));
    candidates.addAll(await this.repository.listDelayedBy(scope, deeds));
  }
}
