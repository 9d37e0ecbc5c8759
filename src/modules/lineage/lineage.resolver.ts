import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { CurrentScope } from '../../core/api/operations/current-scope.js';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import type { Scope } from '../../core/auth/scope.js';
import { Character } from '../characters/character.dto.js';
import { loadBatched } from '../../core/api/graphql/load-batched.js';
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
const LINEAGE = 'Whom a character carries, or who taught them.';
const HOLDER = "Where a character's Quickening is.";

type Lineage = Page<LineageEntry> | undefined;

@Resolver(() => Character)
export class LineageResolver {
  constructor(
    private readonly lineages: LineageService,
    private readonly holders: HolderService,
    private readonly paths: PathService,
  ) {}

  @QueryField(() => LineagePage, { description: LINEAGE, ...READ })
  lineage(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: LineageQuery,
  ): Promise<Lineage> {
    return this.lineages.of(scope, character, query);
  }

  @QueryField(() => Holder, { description: HOLDER, ...READ })
  holder(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
  ): Promise<Holder | undefined> {
    return this.holders.of(scope, character);
  }

  @QueryField(() => Path, { description: 'The shortest tie by heads and teaching.', ...READ })
  path(@CurrentScope() scope: Scope, @Args() query: PathQuery): Promise<Path> {
    return this.paths.between(scope, query);
  }

  @ResolveField('lineage', () => LineagePage, { description: LINEAGE })
  lineageOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: LineageQuery,
  ): Promise<Lineage> {
    return loadBatched(scope, `lineage ${JSON.stringify(query)}`, id, (ids) =>
      this.lineages.ofAll(scope, ids, query),
    );
  }

  @ResolveField('holder', () => Holder, { description: HOLDER })
  holderOf(@CurrentScope() scope: Scope, @Parent() { id }: Character): Promise<Holder | undefined> {
    return loadBatched(scope, 'holder', id, (ids) => this.holders.ofAll(scope, ids));
  }
}
