import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { propertiesOf } from '../../core/api/fields/property.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { RecordReader } from '../../core/records/record-registry.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Facts } from '../../domain/rules/facts.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import { findProviders } from '../../platform/find-providers.js';
import { ContinuityChecker } from '../continuity/continuity-checker.js';
import { type DeedDraft, DeedDrafter } from './deed-drafter.js';
import type { DeedListFilter } from './deed-filter.js';
import type { DeedKind } from './deed-kind.js';
import { DeedPresenter } from './deed-presenter.js';
import { DeedWriter } from './deed-writer.js';
import { DeedsRepository } from './deeds.repository.js';
import { DeedInput } from './dto/deed-input.dto.js';
import type { Deed, Rejudged } from './dto/deed.dto.js';
import { RetractionObserver } from './retraction-observer.js';
import type { VisibleDeed } from './visible-deed.js';

type KindWithReply<Reply extends Deed> = DeedKind<Facts, DeedInput, Reply>;

/** Reads, records, amends and retracts deeds. A `kind` argument limits a method to that kind. */
@Injectable()
export class DeedsService extends RecordReader<Deed> {
  readonly recordName = 'deed';

  constructor(
    private readonly kinds: DeedKindRegistry<DeedKind>,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly repository: DeedsRepository,
    private readonly drafter: DeedDrafter,
    private readonly writer: DeedWriter,
    private readonly presenter: DeedPresenter,
    private readonly discovery: DiscoveryService,
    private readonly continuity: ContinuityChecker,
  ) {
    super();
  }

  async list<Reply extends Deed>(scope: Scope, query: DeedListFilter): Promise<Page<Reply>> {
    const stored = await this.listStored(scope, query);
    const page = stored.with(await this.presenter.toReplies<Reply>(scope, stored.nodes));
    if (scope.asOf !== null) page.uncertain = stored.nodes.some(({ uncertain }) => uncertain);
    return page;
  }

  /** The query may name characters and places by slug. */
  async listStored(scope: Scope, query: DeedListFilter): Promise<Page<VisibleDeed>> {
    return this.repository.list(scope, await this.resolveFilter(scope, query));
  }

  /** Replaces the slugs in a query with ids. */
  async resolveFilter(scope: Scope, query: DeedListFilter): Promise<DeedListFilter> {
    const ruleset = this.rulesets.findRules(scope.campaign)?.ruleset;
    const filter = {
      ...query,
      group: await this.references.findId(scope, 'group', query.group),
      protectsMortals: ruleset?.beheading.mortalOnHolyGround !== undefined,
    };
    for (const field of ['character', 'victor', 'victim', 'place'] as const) {
      const noun = field === 'place' ? field : 'character';
      filter[field] &&= (await this.references.find(scope, noun, filter[field])).id;
    }
    return filter;
  }

  async find<Reply extends Deed>(
    scope: Scope,
    id: string,
    kind?: KindWithReply<Reply>,
  ): Promise<Reply> {
    return this.presenter.toReply(scope, await this.findStored(scope, id, kind?.name));
  }

  async findStored(scope: Scope, id: string, kind?: Facts['kind']): Promise<VisibleDeed> {
    const deed = await this.repository.findById(scope, id, kind);
    if (!deed) throw Problem.notFound(kind ?? 'deed', id);
    return deed;
  }

  /** In timeline order. Deeds that the viewer does not see are left out. */
  async findByIds<Reply extends Deed = Deed>(
    scope: Scope,
    ids: readonly string[],
    kind?: KindWithReply<Reply>,
  ): Promise<Reply[]> {
    const deeds = await this.repository.findByIds(scope, ids);
    const ofKind = deeds.filter(({ facts }) => !kind || facts.kind === kind.name);
    return this.presenter.toReplies(scope, ofKind);
  }

  /** `character` is the id or slug in the path, for a route that has one. */
  record<Input extends DeedInput, Reply extends Deed>(
    scope: Scope,
    kind: DeedKind<Facts, Input, Reply>,
    input: Input,
    character?: string,
  ): Promise<Reply> {
    return this.eventStore.write(scope, async (tx) => {
      const subject =
        character === undefined ? null : await this.references.find(tx, 'character', character);
      const draft = await this.drafter.draft(tx, kind.blank(subject?.id ?? ''), input);
      return this.store(tx, draft, input.override);
    });
  }

  amend<Reply extends Deed>(
    scope: Scope,
    id: string,
    patch: DeedInput,
    kind?: KindWithReply<Reply>,
  ): Promise<Reply> {
    return this.eventStore.write(scope, async (tx) => {
      const deed = await this.findStored(tx, id, kind?.name);
      await assertUnchanged(tx, () => this.presenter.toReply(tx, deed));
      assertFieldsBelongTo(this.kinds.get(deed.facts.kind), patch);
      return this.store(tx, await this.drafter.draft(tx, deed, patch), patch.override);
    });
  }

  /** The reply is the deed as it was. */
  retract<Reply extends Deed>(
    scope: Scope,
    id: string,
    override = false,
    kind?: KindWithReply<Reply>,
  ): Promise<Reply> {
    return this.eventStore.write(scope, async (tx) => {
      const deed = await this.findStored(tx, id, kind?.name);
      const reply = await this.presenter.toReply<Reply>(tx, deed);
      await assertUnchanged(tx, () => reply);
      for (const observer of findProviders(this.discovery, RetractionObserver))
        await observer.beforeRetract(tx, deed);
      const rejudged = await this.writer.apply(tx, { written: [], retracted: [deed] }, override);
      return { ...reply, rejudged };
    });
  }

  /** Writes a drafted deed within the caller's transaction. */
  async store<Reply extends Deed>(
    tx: WriteScope,
    draft: DeedDraft,
    override = false,
  ): Promise<Reply> {
    const { rejudged, warnings } = await this.storeAll(tx, [draft], override);
    return { ...(await this.find<Reply>(tx, draft.deed.id)), rejudged, warnings };
  }

  /** Writes several drafted deeds as one edit of the timeline. New ones need different entries. */
  async storeAll(
    tx: WriteScope,
    drafts: readonly DeedDraft[],
    override = false,
  ): Promise<{ rejudged: Rejudged[]; warnings: string[] }> {
    const focus = { type: 'deed', ids: drafts.map(({ deed }) => deed.id) } as const;
    const amends = drafts.some(({ original }) => original);
    const before = amends ? await this.continuity.findOf(tx, focus) : [];
    const rejudged = await this.writer.apply(tx, { written: drafts, retracted: [] }, override);
    const warnings = [
      ...new Set(drafts.flatMap((draft) => draft.warnings)),
      ...(await this.continuity.listWarnings(tx, focus, before)),
    ];
    return { rejudged, warnings };
  }
}

/** `DeedPatch` has the fields of every kind, and collects all other fields in `details`. */
function assertFieldsBelongTo(kind: DeedKind, patch: DeedInput & { details?: object }): void {
  const known = propertiesOf(kind.input);
  const errors = Object.keys(patch)
    .filter((field) => !known.has(field))
    .flatMap((field) => (field === 'details' ? Object.keys(patch.details ?? {}) : field))
    .map((field) => ({
      pointer: pointerTo(field),
      detail: `A deed of kind ${kind.name} has no field named ${field}.`,
    }));
  if (errors.length > 0) throw Problem.ofFields('invalid-request', errors);
}
