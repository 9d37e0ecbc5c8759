import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { STORYTELLER_WRITE, WATCHER_WRITE } from '../../core/api/operations/policy.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  Chronicle,
  ChronicleInput,
  ChroniclePage,
  ChroniclePatch,
  ChronicleQuery,
} from './chronicle.dto.js';
import { ChroniclesService } from './chronicles.service.js';

@Resolver()
export class ChroniclesResolver {
  constructor(private readonly service: ChroniclesService) {}

  @QueryField(() => ChroniclePage, 'Lists chronicles.', { allow: 'readers', asOf: true })
  chronicles(
    @CurrentScope() scope: Scope,
    @Args() query: ChronicleQuery,
  ): Promise<Page<Chronicle>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Chronicle, 'Reads a chronicle.', { allow: 'readers', asOf: true })
  chronicle(@CurrentScope() scope: Scope, @Id() id: string): Promise<Chronicle> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Chronicle, 'Opens a chronicle.', WATCHER_WRITE)
  createChronicle(
    @CurrentScope() scope: Scope,
    @Args('input') input: ChronicleInput,
  ): Promise<Chronicle> {
    return this.service.create(scope, input);
  }

  @MutationField(() => Chronicle, 'Adds or changes a chronicle.', {
    ...WATCHER_WRITE,
    upserts: true,
  })
  async putChronicle(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: ChronicleInput,
  ): Promise<Chronicle> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(() => Chronicle, 'Changes a chronicle.', { ...WATCHER_WRITE, ifMatch: true })
  updateChronicle(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: ChroniclePatch,
  ): Promise<Chronicle> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes a chronicle with its entries.', {
    ...STORYTELLER_WRITE,
    ifMatch: true,
  })
  deleteChronicle(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }
}
