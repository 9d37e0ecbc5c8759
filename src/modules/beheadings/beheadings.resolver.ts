import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadBatched, loadPage } from '../../core/api/graphql/batched-loads.js';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Character } from '../characters/character.dto.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { RetractionQuery } from '../deeds/dto/deed-input.dto.js';
import { Deed } from '../deeds/dto/deed.dto.js';
import {
  Beheading,
  BeheadingInput,
  BeheadingPage,
  BeheadingPatch,
  BeheadingQuery,
} from './beheading.dto.js';
import { BeheadingsService } from './beheadings.service.js';

@Resolver(() => Character)
export class BeheadingsResolver {
  constructor(private readonly service: BeheadingsService) {}

  @QueryField(() => BeheadingPage, 'Lists beheadings.', { allow: 'readers', asOf: true })
  beheadings(
    @CurrentScope() scope: Scope,
    @Args() query: BeheadingQuery,
  ): Promise<Page<Beheading>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Beheading, 'Reads a beheading.', { allow: 'readers' })
  beheading(@CurrentScope() scope: Scope, @Id() id: string): Promise<Beheading> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Beheading, 'Records a beheading.', DEED_WRITE)
  recordBeheading(
    @CurrentScope() scope: Scope,
    @Args('input') input: BeheadingInput,
  ): Promise<Beheading> {
    return this.service.record(scope, input);
  }

  @MutationField(() => Beheading, 'Adds or changes a beheading.', { ...DEED_WRITE, upserts: true })
  async putBeheading(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: BeheadingInput,
  ): Promise<Beheading> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(() => Beheading, 'Amends a beheading.', { ...DEED_WRITE, ifMatch: true })
  amendBeheading(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: BeheadingPatch,
  ): Promise<Beheading> {
    return this.service.amend(scope, id, patch);
  }

  @MutationField(() => Beheading, 'Retracts a beheading, and gives it as it was.', {
    ...DEED_WRITE,
    ifMatch: true,
  })
  retractBeheading(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args() { override }: RetractionQuery,
  ): Promise<Beheading> {
    return this.service.retract(scope, id, override);
  }

  @ResolveField('beheadings', () => BeheadingPage, {
    description: 'The beheadings in which the character was the victor, by date.',
  })
  taken(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: PageQuery,
  ): Promise<Page<Beheading> | undefined> {
    return loadPage(scope, 'taken', id, query, (ids) =>
      this.service.listByVictors(scope, ids, query),
    );
  }

  @ResolveField(() => Deed, {
    nullable: true,
    description: 'The deed in which the character died.',
  })
  death(@CurrentScope() scope: Scope, @Parent() { id }: Character): Promise<Deed | undefined> {
    return loadBatched(scope, 'death', id, (ids) => this.service.findDeaths(scope, ids));
  }
}
