import { Injectable } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { isUncertainPeriod } from '../../core/records/period.js';
import { RecordDependents } from '../../core/records/record-dependents.js';
import { RecordService } from '../../core/records/record.service.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { SlugAssigner } from '../../core/slugs/slug-assigner.js';
import { toSlugChange } from '../../core/slugs/slug-change.js';
import { knownToIn, resolveKnownTo } from '../../core/visibility/known-to.js';
import type { Point } from '../../domain/dates/point.js';
import { withImpliedVisibility } from '../../domain/visibility.js';
import { ContinuityChecker } from '../continuity/continuity-checker.js';
import { patchGroup, withMember, withoutMember } from './group-rules.js';
import type { Group, GroupInput, GroupPatch, GroupQuery } from './group.dto.js';
import { GROUPS, newGroup, type GroupEvent, type GroupRecord } from './group.record.js';
import { toGroupView } from './group.view.js';
import { GroupsRepository, type GroupRow } from './groups.repository.js';
import type { MemberInput } from './membership.dto.js';

@Injectable()
export class GroupsService extends RecordService<GroupRecord, Group, GroupRow> {
  constructor(
    private readonly groups: GroupsRepository,
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly dependents: RecordDependents,
    private readonly slugs: SlugAssigner,
    private readonly continuity: ContinuityChecker,
  ) {
    super(groups);
  }

  async list(scope: Scope, query: GroupQuery): Promise<Page<Group>> {
    const character = await this.references.findId(scope, 'character', query.character);
    return this.toPage(scope, await this.groups.list(scope, { ...query, character }));
  }

  override copiedValues({ slug, name }: Group): unknown[] {
    return [slug, name];
  }

  create(scope: Scope, input: GroupInput): Promise<Group> {
    return this.eventStore.write(scope, async (tx) => {
      const group = patchGroup(
        tx,
        newGroup(nextEntry(tx), input.name),
        await this.resolve(tx, withImpliedVisibility(input)),
      );
      const data = await this.slugs.assign(tx, GROUPS, toSlugChange(group, undefined, input.slug));
      return this.save(tx, { type: 'group.created', data });
    });
  }

  put(scope: Scope, name: string, input: GroupInput): Promise<PutReply<Group>> {
    return this.upsert(scope, name, input, {
      create: (tx, named) => this.create(tx, named),
      update: (tx, id, patch) => this.update(tx, id, patch),
    });
  }

  update(scope: Scope, idOrSlug: string, patch: GroupPatch): Promise<Group> {
    return this.eventStore.write(scope, async (tx) => {
      const before = await this.findUnchanged(tx, idOrSlug);
      const group = patchGroup(tx, before, await this.resolve(tx, patch, before));
      const data = await this.slugs.assign(tx, GROUPS, toSlugChange(group, before, patch.slug));
      return this.save(tx, { type: 'group.updated', data }, before);
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { id, name } = await this.findUnchanged(tx, idOrSlug);
      await this.dependents.beforeDelete(tx, { noun: 'group', id, name });
      await tx.append([{ type: 'group.deleted', data: { id } } satisfies GroupEvent]);
    });
  }

  addMember(scope: Scope, idOrSlug: string, input: MemberInput): Promise<Group> {
    return this.eventStore.write(scope, async (tx) => {
      const group = await this.findUnchanged(tx, idOrSlug);
      const [member] = await this.resolveMembers(tx, [input], () => '');
      const members = withMember(group.members, member as MemberInput);
      return this.save(tx, { type: 'group.updated', data: { ...group, members } }, group);
    });
  }

  removeMember(scope: Scope, idOrSlug: string, character: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const group = await this.findUnchanged(tx, idOrSlug);
      const { id } = await this.references.find(tx, 'character', character);
      const data = withoutMember(group, id);
      if (data.members.length === group.members.length) throw Problem.notFound('member', character);
      await tx.append([{ type: 'group.updated', data } satisfies GroupEvent]);
    });
  }

  protected override isUncertain({ members }: GroupRow, asOf: Point): boolean {
    return members.some((member) => isUncertainPeriod(member, asOf));
  }

  protected async toViews(scope: Scope, rows: readonly GroupRow[]): Promise<Unpresented<Group>[]> {
    const secrets = rows.flatMap((row) => [row, ...row.members]);
    const people = await this.references.lookUpKnownTo(scope, secrets);
    return rows.map((row) => toGroupView(scope, row, people));
  }

  private async save(tx: WriteScope, event: GroupEvent, stored?: GroupRecord): Promise<Group> {
    const warnings = await this.continuity.appendAndWarn(tx, event, stored);
    return { ...(await this.find(tx, event.data.id)), warnings };
  }

  /** Replaces the slugs in a request with ids, and binds its links. */
  private async resolve(
    tx: WriteScope,
    patch: GroupPatch,
    before?: GroupRecord,
  ): Promise<GroupPatch> {
    const knownTo = await this.references.findKnownTo(tx, patch);
    const members =
      patch.members && (await this.resolveMembers(tx, patch.members, (i) => `/members/${i}`));
    return { ...(await this.acceptProse(tx, patch, before)), knownTo, members };
  }

  private async resolveMembers(
    tx: WriteScope,
    members: readonly MemberInput[],
    pointerOf: (index: number) => string,
  ): Promise<MemberInput[]> {
    const named = [...members.map(({ character }) => character), ...knownToIn(members)];
    const people = await this.references.lookUp(tx, 'character', named);
    return members.map((member, index) => ({
      ...member,
      character: people.required(member.character, `${pointerOf(index)}/character`).id,
      knownTo: resolveKnownTo(tx.viewer, member, people, pointerOf(index)),
    }));
  }
}
