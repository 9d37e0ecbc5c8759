import { Controller, Param, Query, type Type } from '@nestjs/common';
import { camelCase, kebabCase, lowerCase, pascalCase } from 'es-toolkit';
import { Route } from '../../core/api/operations/route.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import { BacklinkPage, type Backlink } from './backlink.dto.js';
import { BacklinksService } from './backlinks.service.js';

/** Makes the route of one kind of record that can be linked. */
export function createBacklinksController(kind: RecordName): Type<object> {
  const parameter = camelCase(kind);
  const operationId = `list${pascalCase(kind)}Backlinks`;

  @Controller(`v1/campaigns/:campaign/${kebabCase(RECORD_TABLES[kind])}/:${parameter}`)
  class BacklinksController {
    constructor(private readonly service: BacklinksService) {}

    @Route('GET', 'backlinks', `List what links to a ${lowerCase(kind)}`, {
      description: 'The records and deeds in whose prose you read a `[[link]]` to it, by entry.',
      allow: 'readers',
      asOf: true,
      reply: BacklinkPage,
    })
    [operationId](
      @CurrentScope() scope: Scope,
      @Param(parameter) id: string,
      @Query() query: PageQuery,
    ): Promise<Page<Backlink>> {
      return this.service.list(scope, kind, id, query);
    }
  }
  return BacklinksController;
}
