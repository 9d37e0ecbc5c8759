import { Injectable } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { dateSpans } from '../../core/records/period.js';
import { RecordService } from '../../core/records/record.service.js';
import { assertNoViolation } from '../../core/records/violation.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { knownToIn } from '../../core/visibility/known-to.js';
import type { Point } from '../../domain/dates/point.js';
import { defaultForPlan } from '../../domain/timeline/plans.js';
import { impliedVisibility } from '../../domain/visibility.js';
import { ContinuityChecker } from '../continuity/continuity-checker.js';
import type { StatedParticipant } from './participants.js';
import type {
  NestedStoryEventQuery,
  StoryEventInput,
  StoryEventPatch,
  StoryEventQuery,
  StoryEventFilter,
} from './story-event-input.dto.js';
import { checkUntil, patchStoryEvent, withReveal } from './story-event-rules.js';
import type { StoryEvent } from './story-event.dto.js';
import {
  newStoryEvent,
  type StoryEventEvent,
  type StoryEventRecord,
} from './story-event.record.js';
import { toStoryEventView, type StoryEventReferences } from './story-event.view.js';
import { StoryEventsRepository, type StoryEventRow } from './story-events.repository.js';

@Injectable()
export class StoryEventsService extends RecordService<StoryEventRecord, StoryEvent, StoryEventRow> {
  constructor(
    private readonly storyEvents: StoryEventsRepository,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly continuity: ContinuityChecker,
  ) {
    super(storyEvents);
  }

  async list(scope: Scope, query: StoryEventQuery): Promise<Page<StoryEvent>> {
    const filter = await this.resolveFilter(scope, query);
    return this.toPage(scope, await this.storyEvents.list(scope, { ...query, ...filter }));
  }

  /** Replaces the slugs in a list's filters with ids. */
  async resolveFilter(scope: Scope, query: StoryEventFilter): Promise<StoryEventFilter> {
    const character = await this.references.findIds(scope, 'character', query.character ?? []);
    const place = await this.references.findId(scope, 'place', query.place);
    const group = await this.references.findId(scope, 'group', query.group);
    return { ...query, character, place, group };
  }

  async listByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: NestedStoryEventQuery,
  ): Promise<Pages<StoryEvent>> {
    return this.toPages(scope, await this.storyEvents.listByCharacters(scope, ids, query));
  }

  async listByPlaces(
    scope: Scope,
    ids: readonly string[],
    query: NestedStoryEventQuery,
  ): Promise<Pages<StoryEvent>> {
    return this.toPages(scope, await this.storyEvents.listByPlaces(scope, ids, query));
  }

  create(scope: Scope, input: StoryEventInput): Promise<StoryEvent> {
    return this.eventStore.write(scope, (tx) => {
      const event = newStoryEvent(nextEntry(tx), input.title, input.date);
      return this.save(tx, 'story-event.created', event, input);
    });
  }

  put(scope: Scope, name: string, input: StoryEventInput): Promise<PutReply<StoryEvent>> {
    return this.upsert(scope, name, input, {
      create: (tx, named) => this.create(tx, named),
      update: (tx, id, patch) => this.update(tx, id, patch),
    });
  }

  update(scope: Scope, id: string, patch: StoryEventPatch): Promise<StoryEvent> {
    return this.eventStore.write(scope, async (tx) =>
      this.save(tx, 'story-event.updated', await this.findUnchanged(tx, id), patch),
    );
  }

  delete(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const data = { id: (await this.findUnchanged(tx, id)).id };
      await tx.append([{ type: 'story-event.deleted', data } satisfies StoryEventEvent]);
    });
  }

  protected async toViews(
    scope: Scope,
    rows: readonly StoryEventRow[],
  ): Promise<Unpresented<StoryEvent>[]> {
    const references = await this.lookUpReferences(
      scope,
      rows,
      rows.map(({ placeId }) => placeId),
    );
    return rows.map((row) => toStoryEventView(scope, row, references));
  }

  protected override isUncertain({ date, until }: StoryEventRow, asOf: Point): boolean {
    return dateSpans(date, asOf) || dateSpans(until, asOf);
  }

  private async save(
    tx: WriteScope,
    type: 'story-event.created' | 'story-event.updated',
    before: StoryEventRecord,
    patch: StoryEventPatch,
  ): Promise<StoryEvent> {
    const stored = type === 'story-event.updated' ? before : undefined;
    const formerDate = stored?.date;
    const plan =
      patch.date && !patch.visibility
        ? defaultForPlan(tx.campaign.present, patch.date, formerDate)
        : undefined;
    const visibility =
      plan?.visibility ?? (formerDate ? patch.visibility : impliedVisibility(patch));
    const references = await this.lookUpReferences(tx, [patch], [patch.place, before.placeId]);
    const accepted = await this.acceptProse(tx, patch, before);
    const patched = patchStoryEvent(tx, before, { ...accepted, visibility }, references);
    const data = withReveal(patched, before, nextEntry(tx));
    assertNoViolation(checkUntil(data), patch.until ? '/until' : '/date');
    const warnings = await this.continuity.appendAndWarn(tx, { type, data }, stored);
    return {
      ...(await this.find(tx, data.id)),
      warnings: plan ? [plan.warning, ...warnings] : warnings,
    };
  }

  /** Takes stored events or a request, whose characters are named alike. */
  private async lookUpReferences(
    scope: Scope,
    events: readonly { knownTo?: readonly string[]; people?: readonly StatedParticipant[] }[],
    places: readonly (string | null | undefined)[],
  ): Promise<StoryEventReferences> {
    const people = events.flatMap((event) => event.people ?? []);
    const named = [
      ...people.map(({ character }) => character),
      ...knownToIn([...events, ...people]),
    ];
    return {
      characters: await this.references.lookUp(scope, 'character', named),
      places: await this.references.lookUp(scope, 'place', places),
    };
  }
}
