import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { TransferPage, TransferQuery, type Transfer } from './transfer.dto.js';
import { TransfersService } from './transfers.service.js';

@Resolver()
export class TransfersResolver {
  constructor(private readonly service: TransfersService) {}

  @QueryField(() => TransferPage, 'Reads the ledger.', { allow: 'mechanics', asOf: true })
  transfers(@CurrentScope() scope: Scope, @Args() query: TransferQuery): Promise<Page<Transfer>> {
    return this.service.list(scope, query);
  }
}
