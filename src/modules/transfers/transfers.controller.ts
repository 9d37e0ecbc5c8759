import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { TransferPage, TransferQuery, type Transfer } from './transfer.dto.js';
import { TransfersService } from './transfers.service.js';

@Controller('v1/campaigns/:campaign/transfers')
export class TransfersController {
  constructor(private readonly transfers: TransfersService) {}

  @Route('GET', '', 'Read the ledger', { allow: 'mechanics', asOf: true, reply: TransferPage })
  listTransfers(
    @CurrentScope() scope: Scope,
    @Query() query: TransferQuery,
  ): Promise<Page<Transfer>> {
    return this.transfers.list(scope, query);
  }
}
