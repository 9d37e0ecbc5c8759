import { Args, Resolver } from '@nestjs/graphql';
import { CurrentScope } from '../../core/api/operations/current-scope.js';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Page } from '../../core/api/paging/page.js';
import { DEED_WRITE } from './deed-write.js';
import { DeedsService } from './deeds.service.js';
import { Adjustment, AdjustmentInput } from '../adjustments/adjustment.dto.js';
import { DeedPage, DeedPatch, DeedQuery } from './dto/any-deed.dto.js';
import { RetractionQuery } from './dto/deed-input.dto.js';
import { Deed } from './dto/deed.dto.js';
import { FirstDeath, FirstDeathInput } from '../first-deaths/first-death.dto.js';
import { DeedReader } from './deed-presenter.js';
import { blankAdjustment } from '../adjustments/adjustment.kind.js';
import { blankFirstDeath } from '../first-deaths/first-death.kind.js';

@Resolver()
export class DeedsResolver {
  constructor(
    private readonly service: DeedsService,
    private readonly reader: DeedReader,
  ) {}

  @QueryField(() => DeedPage, {
    description: 'Lists deeds of every kind.',
    allow: 'readers',
    asOf: true,
  })
  deeds(@CurrentScope() scope: Scope, @Args() query: DeedQuery): Promise<Page<Deed>> {
    return this.reader.list(scope, query);
  }

  @QueryField(() => Deed, { description: 'Reads a deed.', allow: 'readers' })
  deed(@CurrentScope() scope: Scope, @Id() id: string): Promise<Deed> {
    return this.reader.find(scope, id);
  }

  @MutationField(() => Deed, { description: 'Amends a deed.', ...DEED_WRITE, ifMatch: true })
  amendDeed(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: DeedPatch,
  ): Promise<Deed> {
    return this.service.amend(scope, id, patch);
  }

  @MutationField(() => Deed, {
    description: 'Retracts a deed, and gives it as it was.',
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

  @MutationField(() => FirstDeath, { description: 'Records a First Death.', ...DEED_WRITE })
  recordFirstDeath(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: FirstDeathInput,
  ): Promise<FirstDeath> {
    return this.service.recordFor<'first-death'>(scope, character, blankFirstDeath, input);
  }

  @MutationField(() => Adjustment, {
    description: "Records the Storyteller's own change to a sheet.",
    ...DEED_WRITE,
  })
  recordAdjustment(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: AdjustmentInput,
  ): Promise<Adjustment> {
    return this.service.recordFor<'adjustment'>(scope, character, blankAdjustment, input);
  }
}
