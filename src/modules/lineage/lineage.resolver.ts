import { Args, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadBatched, loadPage } from '../../core/api/graphql/batched-loads.js';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Character } from '../characters/character.dto.js';
import { Holder, LineagePage, LineageQuery } from './lineage.dto.js';
import { type Lineage, LineageService } from './lineage.service.js';
import { Path, PathQuery } from './path.dto.js';
import { PathService } from './path.service.js';
import { LineageTree, LineageTreeQuery } from './tree/tree.dto.js';
import { LineageTreeService } from './tree/tree.service.js';

const READ = { allow: 'readers', asOf: true, cached: true } as const;
const LINEAGE = 'Whom a character carries, or who taught them.';
const HOLDER = "Where a character's Quickening is.";

@Resolver(() => Character)
export class LineageResolver {
  constructor(
    private readonly service: LineageService,
    private readonly paths: PathService,
    private readonly trees: LineageTreeService,
  ) {}

  @QueryField(() => LineagePage, LINEAGE, READ)
  lineage(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: LineageQuery,
  ): Promise<Lineage> {
    return this.service.findLineage(scope, character, query);
  }

  @QueryField(() => LineageTree, 'A lineage as a tree, in portions.', READ)
  lineageTree(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: LineageTreeQuery,
  ): Promise<LineageTree> {
    return this.trees.findTree(scope, character, query);
  }

  @QueryField(() => Holder, HOLDER, READ)
  holder(@CurrentScope() scope: Scope, @Id('character') character: string): Promise<Holder> {
    return this.service.findHolder(scope, character);
  }

  @QueryField(
    () => Path,
    'The shortest tie by heads and teaching, and by relationships and meetings if asked.',
    READ,
  )
  path(@CurrentScope() scope: Scope, @Args() query: PathQuery): Promise<Path> {
    return this.paths.findPath(scope, query);
  }

  @ResolveField('lineage', () => LineagePage, { description: LINEAGE })
  lineageOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: LineageQuery,
  ): Promise<Lineage | undefined> {
    return loadPage(scope, 'lineage', id, query, (ids) =>
      this.service.findLineages(scope, ids, query),
    );
  }

  @ResolveField('carries', () => Int)
  async carriesOf(
    @CurrentScope() scope: Scope,
    @Parent() { id, carries }: Character,
  ): Promise<number | undefined> {
    return (
      carries ?? loadBatched(scope, 'carries', id, (ids) => this.service.countCarried(scope, ids))
    );
  }

  @ResolveField('holder', () => Holder, { description: HOLDER })
  holderOf(@CurrentScope() scope: Scope, @Parent() { id }: Character): Promise<Holder | undefined> {
    return loadBatched(scope, 'holder', id, (ids) => this.service.findHolders(scope, ids));
  }
}
