import { Args, Resolver } from '@nestjs/graphql';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { HistoryService } from './history.service.js';
import {
  HistoryQuery,
  RevisionDetail,
  RevisionPage,
  RevisionQuery,
  type Revision,
} from './revision.dto.js';

const READ = { allow: 'keys' } as const;

@Resolver()
export class HistoryResolver {
  constructor(private readonly service: HistoryService) {}

  @QueryField(
    () => RevisionPage,
    'Lists revisions, newest first. A lesser role gets only its own.',
    READ,
  )
  history(@CurrentScope() scope: Scope, @Args() query: HistoryQuery): Promise<Page<Revision>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => RevisionDetail, 'Reads a revision, with each field before and after.', READ)
  revision(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args() query: RevisionQuery,
  ): Promise<RevisionDetail> {
    return this.service.find(scope, id, query);
  }
}
