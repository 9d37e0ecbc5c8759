import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from './deed-write.js';
import { DeedsService } from './deeds.service.js';
import { DeedPage, DeedPatch, DeedQuery } from './dto/any-deed.dto.js';
import { RetractionQuery } from './dto/deed-input.dto.js';
import { Deed } from './dto/deed.dto.js';

@Resolver()
export class DeedsResolver {
  constructor(private readonly service: DeedsService) {}

  @QueryField(() => DeedPage, 'Lists deeds of every kind.', { allow: 'readers', asOf: true })
  deeds(@CurrentScope() scope: Scope, @Args() query: DeedQuery): Promise<Page<Deed>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Deed, 'Reads a deed.', { allow: 'readers' })
  deed(@CurrentScope() scope: Scope, @Id() id: string): Promise<Deed> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Deed, 'Amends a deed.', { ...DEED_WRITE, ifMatch: true })
  amendDeed(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: DeedPatch,
  ): Promise<Deed> {
    return this.service.amend(scope, id, patch);
  }

  @MutationField(() => Deed, 'Retracts a deed, and gives it as it was.', {
    ...DEED_WRITE,
    ifMatch: true,
  })
  retractDeed(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args() { override }: RetractionQuery,
  ): Promise<Deed> {
    return this.service.retract(scope, id, override);
  }
}
