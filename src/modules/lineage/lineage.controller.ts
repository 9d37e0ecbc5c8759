import { Controller, Param, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Holder, LineagePage, LineageQuery } from './lineage.dto.js';
import { type Lineage, LineageService } from './lineage.service.js';
import { Path, PathQuery } from './path.dto.js';
import { PathService } from './path.service.js';
import { LineageTree, LineageTreeQuery } from './tree/tree.dto.js';
import { LineageTreeService } from './tree/tree.service.js';

const READ = { allow: 'readers', asOf: true, cached: true } as const;

@Controller('v1/campaigns/:campaign')
export class LineageController {
  constructor(
    private readonly service: LineageService,
    private readonly paths: PathService,
    private readonly trees: LineageTreeService,
  ) {}

  @Route(
    'GET',
    'characters/:character/lineage',
    'See whom a character carries, or who taught them',
    { ...READ, reply: LineagePage },
  )
  getLineage(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: LineageQuery,
  ): Promise<Lineage> {
    return this.service.findLineage(scope, character, query);
  }

  @Route('GET', 'characters/:character/lineage/tree', 'See a lineage as a tree, in portions', {
    ...READ,
    reply: LineageTree,
  })
  getLineageTree(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: LineageTreeQuery,
  ): Promise<LineageTree> {
    return this.trees.findTree(scope, character, query);
  }

  @Route('GET', 'characters/:character/holder', "See where a character's Quickening is", {
    ...READ,
    reply: Holder,
  })
  getHolder(@CurrentScope() scope: Scope, @Param('character') character: string): Promise<Holder> {
    return this.service.findHolder(scope, character);
  }

  @Route('GET', 'lineage/path', 'Find the shortest tie between two characters', {
    ...READ,
    reply: Path,
  })
  getPath(@CurrentScope() scope: Scope, @Query() query: PathQuery): Promise<Path> {
    return this.paths.findPath(scope, query);
  }
}
