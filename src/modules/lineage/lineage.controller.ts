import { Controller, Param, Query } from '@nestjs/common';
import { CurrentScope } from '../../core/api/operations/current-scope.js';
import { Route } from '../../core/api/operations/route.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Page } from '../../core/api/paging/page.js';
import { HolderService } from './holder.service.js';
import {
  Holder,
  LineagePage,
  LineageQuery,
  Path,
  PathQuery,
  type LineageEntry,
} from './lineage.dto.js';
import { LineageService } from './lineage.service.js';
import { PathService } from './path.service.js';

const READ = { allow: 'readers', asOf: true, cached: true } as const;

@Controller('v1/campaigns/:campaign')
export class LineageController {
  constructor(
    private readonly lineages: LineageService,
    private readonly holders: HolderService,
    private readonly paths: PathService,
  ) {}

  @Route('GET', 'characters/:character/lineage', {
    summary: 'See whom a character carries, or who taught them',
    ...READ,
    reply: LineagePage,
  })
  getLineage(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: LineageQuery,
  ): Promise<Page<LineageEntry> | undefined> {
    return this.lineages.of(scope, character, query);
  }

  @Route('GET', 'characters/:character/holder', {
    summary: "See where a character's Quickening is",
    ...READ,
    reply: Holder,
  })
  getHolder(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
  ): Promise<Holder | undefined> {
    return this.holders.of(scope, character);
  }

  @Route('GET', 'lineage/path', {
    summary: 'Find the shortest tie between two characters',
    ...READ,
    reply: Path,
  })
  getPath(@CurrentScope() scope: Scope, @Query() query: PathQuery): Promise<Path> {
    return this.paths.between(scope, query);
  }
}
