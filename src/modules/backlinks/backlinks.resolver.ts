import type { Type } from '@nestjs/common';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { camelCase } from 'es-toolkit';
import { loadPage } from '../../core/api/graphql/batched-loads.js';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import type { RecordReply } from '../../core/records/record-registry.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { BacklinkPage, type Backlink } from './backlink.dto.js';
import { BacklinksService } from './backlinks.service.js';

const DESCRIPTION = 'The records and deeds in whose prose you read a [[link]] to a record.';

/** Makes the root field and the nested field of one kind of record that can be linked. */
export function createBacklinksResolver(kind: RecordName, model: Type<object>): Type<object> {
  const rootField = `${camelCase(kind)}Backlinks`;

  @Resolver(() => model)
  class BacklinksResolver {
    constructor(private readonly service: BacklinksService) {}

    @QueryField(() => BacklinkPage, DESCRIPTION, { allow: 'readers', asOf: true })
    [rootField](
      @CurrentScope() scope: Scope,
      @Id(camelCase(kind)) id: string,
      @Args() query: PageQuery,
    ): Promise<Page<Backlink>> {
      return this.service.list(scope, kind, id, query);
    }

    @ResolveField('backlinks', () => BacklinkPage, { description: DESCRIPTION })
    backlinksOf(
      @CurrentScope() scope: Scope,
      @Parent() { id }: RecordReply,
      @Args() query: PageQuery,
    ): Promise<Page<Backlink> | undefined> {
      return loadPage(scope, 'backlinks', id, query, (ids) =>
        this.service.listByTargets(scope, ids, query),
      );
    }
  }
  return BacklinksResolver;
}
