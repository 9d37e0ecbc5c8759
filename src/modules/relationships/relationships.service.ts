import { Injectable } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { isUncertainPeriod } from '../../core/records/period.js';
import { RecordService } from '../../core/records/record.service.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Point } from '../../domain/dates/point.js';
import { withImpliedVisibility } from '../../domain/visibility.js';
import { ContinuityChecker } from '../continuity/continuity-checker.js';
import { describeKeptSecrets } from '../deeds/secrets/keep-secrets.js';
import { isSameRelationship, patchRelationship } from './relationship-rules.js';
import { findKeptSecrecy } from './relationship-secrecy.js';
import type {
  CharacterRelationship,
  CharacterRelationshipQuery,
  Relationship,
  RelationshipInput,
  RelationshipPatch,
  RelationshipQuery,
} from './relationship.dto.js';
import {
  newRelationship,
  type RelationshipEvent,
  type RelationshipRecord,
} from './relationship.record.js';
import { fromSideOf, toRelationshipView } from './relationship.view.js';
import { RelationshipsRepository, type RelationshipRow } from './relationships.repository.js';

@Injectable()
export class RelationshipsService extends RecordService<
  RelationshipRecord,
  Relationship,
  RelationshipRow
> {
  constructor(
    private readonly relationships: RelationshipsRepository,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly continuity: ContinuityChecker,
  ) {
    super(relationships);
  }

  async list(scope: Scope, query: RelationshipQuery): Promise<Page<Relationship>> {
    const character = await this.references.findId(scope, 'character', query.character);
    const other = await this.references.findId(scope, 'character', query.other);
    return this.toPage(scope, await this.relationships.list(scope, { ...query, character, other }));
  }

  async listOfCharacter(
    scope: Scope,
    idOrSlug: string,
    query: CharacterRelationshipQuery,
  ): Promise<Page<CharacterRelationship>> {
    const { id } = await this.references.find(scope, 'character', idOrSlug);
    return (await this.listByCharacters(scope, [id], query)).get(id) as Page<CharacterRelationship>;
  }

  async listByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: CharacterRelationshipQuery,
  ): Promise<Pages<CharacterRelationship>> {
    const other = await this.references.findId(scope, 'character', query.other);
    const rows = await this.relationships.listByCharacters(scope, ids, { ...query, other });
    return new Map(
      [...(await this.toPages(scope, rows))].map(([id, page]) => {
        const turned = page.map((relationship) => fromSideOf(id, relationship));
        turned.uncertain = page.uncertain;
        return [id, turned];
      }),
    );
  }

  create(scope: Scope, input: RelationshipInput): Promise<Relationship> {
    return this.eventStore.write(scope, async (tx) => {
      const people = await this.references.lookUp(tx, 'character', [input.character, input.other]);
      const blank = newRelationship({
        entry: nextEntry(tx),
        characterId: people.required(input.character, '/character').id,
        otherId: people.required(input.other, '/other').id,
        type: input.type,
      });
      const knownTo = await this.references.findKnownTo(tx, input);
      const accepted = await this.acceptProse(tx, withImpliedVisibility(input));
      const data = patchRelationship(tx, blank, { ...accepted, knownTo }, people);
      await this.assertNotRepeated(tx, data);
      return this.save(tx, { type: 'relationship.created', data });
    });
  }

  put(scope: Scope, name: string, input: RelationshipInput): Promise<PutReply<Relationship>> {
    return this.upsert(scope, name, input, {
      create: (tx, named) => this.create(tx, named),
      update: (tx, id, patch) => this.update(tx, id, patch),
    });
  }

  update(scope: Scope, id: string, patch: RelationshipPatch): Promise<Relationship> {
    return this.eventStore.write(scope, async (tx) => {
      const before = await this.findUnchanged(tx, id);
      const people = await this.references.lookUp(tx, 'character', [patch.character, patch.other]);
      const knownTo = await this.references.findKnownTo(tx, patch);
      const accepted = await this.acceptProse(tx, patch, before);
      const asked = patchRelationship(tx, before, { ...accepted, knownTo }, people);
      const kept = await findKeptSecrecy(tx, before, asked, patch);
      const data = { ...asked, ...kept };
      // A merge can leave two that are the same, and each can still be edited.
      if (!isSameRelationship(before, data)) await this.assertNotRepeated(tx, data);
      return this.save(
        tx,
        { type: 'relationship.updated', data },
        before,
        describeKeptSecrets(kept),
      );
    });
  }

  delete(scope: Scope, relationshipId: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { id } = await this.findUnchanged(tx, relationshipId);
      await tx.append([{ type: 'relationship.deleted', data: { id } } satisfies RelationshipEvent]);
    });
  }

  protected override isUncertain(row: RelationshipRow, asOf: Point): boolean {
    return isUncertainPeriod(row, asOf);
  }

  protected async toViews(
    scope: Scope,
    rows: readonly RelationshipRow[],
  ): Promise<Unpresented<Relationship>[]> {
    const people = await this.references.lookUpKnownTo(scope, rows);
    return rows.map((row) => toRelationshipView(scope, row, people));
  }

  private async save(
    tx: WriteScope,
    event: RelationshipEvent,
    stored?: RelationshipRecord,
    keptSecrets: string[] = [],
  ): Promise<Relationship> {
    const warnings = [...keptSecrets, ...(await this.continuity.appendAndWarn(tx, event, stored))];
    return { ...(await this.find(tx, event.data.id)), warnings };
  }

  private async assertNotRepeated(tx: WriteScope, data: RelationshipRecord): Promise<void> {
    const between = await this.relationships.findNaming(tx, data.characterId, data.otherId);
    const same = between.find((other) => other.id !== data.id && isSameRelationship(data, other));
    if (!same) return;
    const detail = `The relationship ${same.id} says this already, as "${same.type}". Change that one, or give this one other dates.`;
    throw new Problem('already-related', detail);
  }
}
