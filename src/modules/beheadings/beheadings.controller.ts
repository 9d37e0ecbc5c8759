import { Body, Controller, Param, Query } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { RetractionQuery } from '../deeds/dto/deed-input.dto.js';
import {
  Beheading,
  BeheadingInput,
  BeheadingPage,
  BeheadingPatch,
  BeheadingQuery,
} from './beheading.dto.js';
import { BeheadingsService } from './beheadings.service.js';

const WRITE = { ...DEED_WRITE, reply: Beheading };

@Controller('v1/campaigns/:campaign/beheadings')
export class BeheadingsController {
  constructor(private readonly beheadings: BeheadingsService) {}

  @Route('GET', '', 'List beheadings', { allow: 'readers', asOf: true, reply: BeheadingPage })
  listBeheadings(
    @CurrentScope() scope: Scope,
    @Query() query: BeheadingQuery,
  ): Promise<Page<Beheading>> {
    return this.beheadings.list(scope, query);
  }

  @Route('POST', '', 'Record a beheading', WRITE)
  recordBeheading(@CurrentScope() scope: Scope, @Body() input: BeheadingInput): Promise<Beheading> {
    return this.beheadings.record(scope, input);
  }

  @Route('GET', ':beheading', 'Read a beheading', { allow: 'readers', reply: Beheading })
  getBeheading(@CurrentScope() scope: Scope, @Param('beheading') id: string): Promise<Beheading> {
    return this.beheadings.find(scope, id);
  }

  @Route('PUT', ':beheading', 'Add or change a beheading', { ...WRITE, upserts: true })
  putBeheading(
    @CurrentScope() scope: Scope,
    @Param('beheading') name: string,
    @Body() input: BeheadingInput,
  ): Promise<PutReply<Beheading>> {
    return this.beheadings.put(scope, name, input);
  }

  @Route('PATCH', ':beheading', 'Amend a beheading', WRITE)
  amendBeheading(
    @CurrentScope() scope: Scope,
    @Param('beheading') id: string,
    @Body() patch: BeheadingPatch,
  ): Promise<Beheading> {
    return this.beheadings.amend(scope, id, patch);
  }

  @Route('DELETE', ':beheading', 'Retract a beheading', WRITE)
  retractBeheading(
    @CurrentScope() scope: Scope,
    @Param('beheading') id: string,
    @Query() { override }: RetractionQuery,
  ): Promise<Beheading> {
    return this.beheadings.retract(scope, id, override);
  }
}
