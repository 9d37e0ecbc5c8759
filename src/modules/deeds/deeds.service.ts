import { Injectable } from '@nestjs/common';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { propertiesOf } from '../../core/api/fields/property.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Facts } from '../../domain/rules/facts.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import type { DeedWrite } from '../../domain/timeline/timeline-edit.js';
import { DEED_INPUTS, type DeedPatch, type DeedViews } from './dto/any-deed.dto.js';
import type { DeedKind } from './dto/deed.dto.js';
import { DeedReader } from './deed-presenter.js';
import { DeedDrafter } from './deed-drafter.js';
import { DeedWriter } from './deed-writer.js';

type FactsOf<Kind> = Facts & { kind: Kind };

/** Records, amends and retracts deeds of every kind. */
@Injectable()
export class DeedsService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly drafter: DeedDrafter,
    private readonly writer: DeedWriter,
    private readonly reader: DeedReader,
  ) {}

  record<Kind extends DeedKind>(
    scope: Scope,
    blank: FactsOf<Kind>,
    input: DeedPatch,
  ): Promise<DeedViews[Kind]> {
    return this.eventStore.write(scope, (tx) => this.write(tx, blank, input));
  }

  /** Records a deed of the one character that the path names. */
  recordFor<Kind extends DeedKind>(
    scope: Scope,
    character: string,
    blank: (id: string) => FactsOf<Kind>,
    input: DeedPatch,
  ): Promise<DeedViews[Kind]> {
    return this.eventStore.write(scope, async (tx) => {
      const { id } = await this.references.find(tx, 'character', character);
      return this.write(tx, blank(id), input);
    });
  }

  amend<Kind extends DeedKind>(
    scope: Scope,
    id: string,
    patch: DeedPatch,
    kind?: Kind,
  ): Promise<DeedViews[Kind]> {
    return this.eventStore.write(scope, async (tx) => {
      const deed = await this.reader.record(tx, id, kind);
      await assertUnchanged(tx, () => this.reader.view(tx, deed));
      assertFieldsOf(deed.facts.kind as DeedKind, patch);
      return this.write(tx, deed, patch);
    });
  }

  /** The reply is the deed as it was. */
  retract<Kind extends DeedKind>(
    scope: Scope,
    id: string,
    override = false,
    kind?: Kind,
  ): Promise<DeedViews[Kind]> {
    return this.eventStore.write(scope, async (tx) => {
      const deed = await this.reader.record(tx, id, kind);
      const view = await this.reader.view<Kind>(tx, deed);
      await assertUnchanged(tx, () => view);
      const rejudged = await this.writer.apply(tx, { written: [], retracted: [deed] }, override);
      return { ...view, rejudged };
    });
  }

  async store<Kind extends DeedKind>(
    tx: WriteScope,
    draft: DeedWrite,
    override = false,
  ): Promise<DeedViews[Kind]> {
    const rejudged = await this.writer.apply(tx, { written: [draft], retracted: [] }, override);
    return { ...(await this.reader.find<Kind>(tx, draft.deed.id)), rejudged };
  }

  private async write<Kind extends DeedKind>(
    tx: WriteScope,
    base: PlacedDeed | Facts,
    input: DeedPatch,
  ): Promise<DeedViews[Kind]> {
    return this.store(tx, await this.drafter.draft(tx, base, input), input.override);
  }
}

function assertFieldsOf(kind: DeedKind, patch: DeedPatch): void {
  const known = propertiesOf(DEED_INPUTS[kind]);
  const errors = Object.keys(patch)
    .filter((field) => !known.has(field))
    .flatMap((field) => (field === 'details' ? Object.keys(patch.details ?? {}) : field))
    .map((field) => ({
      pointer: pointerTo(field),
      detail: `A deed of kind ${kind} has no field named ${field}.`,
    }));
  if (errors.length > 0) throw Problem.ofFields('invalid-request', errors);
}
