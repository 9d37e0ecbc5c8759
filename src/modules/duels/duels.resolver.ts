import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  BreakOffInput,
  DuelInput,
  DuelPatch,
  DuelTermsInput,
  JoinInput,
  MoveInput,
  MoveToInput,
  ResolveInput,
  RollInput,
} from './dto/duel-input.dto.js';
import { Duel, DuelPage, DuelQuery } from './dto/duel.dto.js';
import { DuelsService } from './duels.service.js';
import { ExchangesService } from './exchanges.service.js';

const STORYTELLERS = { allow: 'storyteller', dryRun: true } as const;
const PLAYERS = { allow: 'players', dryRun: true } as const;

@Resolver()
export class DuelsResolver {
  constructor(
    private readonly service: DuelsService,
    private readonly exchanges: ExchangesService,
  ) {}

  @QueryField(() => DuelPage, 'Lists duels.', { allow: 'readers', asOf: true })
  duels(@CurrentScope() scope: Scope, @Args() query: DuelQuery): Promise<Page<Duel>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Duel, 'Reads a duel.', { allow: 'readers' })
  duel(@CurrentScope() scope: Scope, @Id() id: string): Promise<Duel> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Duel, 'Opens a duel or, for a player, makes a challenge.', PLAYERS)
  openDuel(@CurrentScope() scope: Scope, @Args('input') input: DuelInput): Promise<Duel> {
    return this.service.open(scope, input);
  }

  @MutationField(() => Duel, 'Accepts a challenge, and opens its duel.', STORYTELLERS)
  acceptChallenge(
    @CurrentScope() scope: Scope,
    @Id('duel') id: string,
    @Args('input', { defaultValue: {} }) input: DuelTermsInput,
  ): Promise<Duel> {
    return this.service.accept(scope, id, input);
  }

  @MutationField(() => Duel, 'Hides or reveals a duel.', { ...STORYTELLERS, ifMatch: true })
  updateDuel(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: DuelPatch,
  ): Promise<Duel> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Duel, 'Removes a duel. A player only withdraws their own challenge.', {
    ...PLAYERS,
    ifMatch: true,
  })
  deleteDuel(@CurrentScope() scope: Scope, @Id() id: string): Promise<Duel> {
    return this.service.delete(scope, id);
  }

  @MutationField(() => Duel, 'Makes one of the moves that a duel awaits.', PLAYERS)
  makeMove(
    @CurrentScope() scope: Scope,
    @Id('duel') id: string,
    @Args('input') input: MoveInput,
  ): Promise<Duel> {
    return this.exchanges.move(scope, id, input);
  }

  @MutationField(() => Duel, 'Makes the roll that a duel awaits.', PLAYERS)
  makeRoll(
    @CurrentScope() scope: Scope,
    @Id('duel') id: string,
    @Args('input', { defaultValue: {} }) input: RollInput,
  ): Promise<Duel> {
    return this.exchanges.roll(scope, id, input);
  }

  @MutationField(() => Duel, 'Has another fighter step in, which may break a Rule.', PLAYERS)
  joinDuel(
    @CurrentScope() scope: Scope,
    @Id('duel') id: string,
    @Args('input') input: JoinInput,
  ): Promise<Duel> {
    return this.exchanges.join(scope, id, input);
  }

  @MutationField(() => Duel, 'Moves a duel to another place.', STORYTELLERS)
  moveDuelTo(
    @CurrentScope() scope: Scope,
    @Id('duel') id: string,
    @Args('input') input: MoveToInput,
  ): Promise<Duel> {
    return this.exchanges.moveTo(scope, id, input);
  }

  @MutationField(() => Duel, 'Tries to end a duel with no head taken.', PLAYERS)
  breakOffDuel(
    @CurrentScope() scope: Scope,
    @Id('duel') id: string,
    @Args('input', { defaultValue: {} }) input: BreakOffInput,
  ): Promise<Duel> {
    return this.exchanges.breakOff(scope, id, input);
  }

  @MutationField(() => Duel, 'Lets the server play a duel out.', PLAYERS)
  resolveDuel(
    @CurrentScope() scope: Scope,
    @Id('duel') id: string,
    @Args('input', { defaultValue: {} }) input: ResolveInput,
  ): Promise<Duel> {
    return this.exchanges.resolve(scope, id, input);
  }
}
