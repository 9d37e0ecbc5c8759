import { Injectable } from '@nestjs/common';
import type { Reference } from '../../core/api/fields/reference.js';
import { Problem } from '../../core/api/problems/problem.js';
import { accessDenied, type Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { nowOf, presentOf } from '../../core/timeline/present.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { defaultGameTrials } from '../../domain/rules/duelling/game-odds.js';
import { DEFAULT_TRIALS } from '../../domain/rules/duelling/odds.js';
import { assertPlayable } from '../../domain/rules/duelling/play-out.js';
import type { CastMember } from '../../domain/rules/judge.js';
import { LIMITS } from '../../platform/limits.js';
import { randomSeed } from '../deeds/new-deed.js';
import { GameRepository } from '../game/game.repository.js';
import { CastLoader } from './cast-loader.js';
import type { GameOdds, GameOddsQuery } from './game-odds.dto.js';
import type { Odds, OddsQuery } from './odds.dto.js';
import type { Requester } from './requester.decorator.js';
import { SimulationLimiter } from './simulations/simulation-limiter.js';
import { SimulationPool } from './simulations/simulation-pool.js';

@Injectable()
export class OddsService {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly game: GameRepository,
    private readonly castLoader: CastLoader,
    private readonly limiter: SimulationLimiter,
    private readonly pool: SimulationPool,
  ) {}

  async ofDuel(scope: Scope, query: OddsQuery, requester: Requester): Promise<Odds> {
    const { stakes, trials = DEFAULT_TRIALS, seed = randomSeed() } = query;
    const rules = this.rulesets.rulesOf(scope.campaign);
    const a = await this.references.find(scope, 'character', query.a);
    const b = await this.references.find(scope, 'character', query.b);
    if (a.id === b.id)
      throw Problem.ofField('invalid-action', '/b', 'A duel takes two characters.');
    assertPlayable(rules.ruleset);

    const cast = await this.castLoader.loadLiving(atPresent(scope), rules, [a.id, b.id]);
    const fighters = { a: findLiving(cast, a), b: findLiving(cast, b) };
    if (!cast.every(({ id, state }) => state.kind === 'mortal' || scope.viewer.readsSheetOf(id)))
      throw accessDenied(scope, 'The odds come from both sheets, and you may not read both.');

    const match = { ...fighters, point: nowOf(scope), stakes, trials, seed };
    const odds = await this.limiter.admit(scope, requester, () =>
      this.pool.run(rules, 'duel', match, requester.request.socket),
    );
    return { ...odds, a: { character: a, ...odds.a }, b: { character: b, ...odds.b } };
  }

  async ofGame(scope: Scope, query: GameOddsQuery, requester: Requester): Promise<GameOdds> {
    const rules = this.rulesets.rulesOf(scope.campaign);
    assertPlayable(rules.ruleset);
    const dated = atPresent(scope);
    const limit = LIMITS.gameOddsCharacters;
    const { nodes: remaining, total } = await this.game.listRemaining(dated, { limit });
    const ids = remaining.map(({ id }) => id);
    if (!ids.every((id) => scope.viewer.readsSheetOf(id))) {
      const detail =
        'The odds come from the sheets of all who remain, and you may not read them all.';
      throw accessDenied(scope, detail);
    }
    const { trials = defaultGameTrials(total), seed = randomSeed() } = query;
    assertWithinLimits(total, trials);

    // Loading a large cast is work too, so a caller with no place is refused before it.
    return this.limiter.admit(scope, requester, async () => {
      const cast = await this.castLoader.loadLiving(dated, rules, ids);
      const forecast = { cast, point: nowOf(scope), trials, seed };
      const odds = await this.pool.run(rules, 'game', forecast, requester.request.socket);
      const bySlug = new Map(cast.map(({ id, slug, name }) => [slug, { id, slug, name }]));
      const items = odds.items.flatMap((item) => {
        const character = bySlug.get(item.character);
        return character ? { ...item, character } : [];
      });
      return { ...odds, items };
    });
  }
}

/** Without `asOf`, the odds use the same sheets as a duel opened without a date would. */
function atPresent(scope: Scope): Scope {
  return { ...scope, asOf: scope.asOf ?? presentOf(scope.campaign).end };
}

function findLiving(cast: readonly CastMember[], { id, name }: Reference): CastMember {
  const member = cast.find((one) => one.id === id);
  if (!member) throw new Problem('invalid-action', `${name} is not alive then.`);
  return member;
}

function assertWithinLimits(characters: number, trials: number): void {
  const { gameOddsCharacters, gameOddsWork } = LIMITS;
  if (characters > gameOddsCharacters) {
    const limit = `The Game can be played out among ${gameOddsCharacters} immortals at most`;
    throw new Problem('invalid-action', `${limit}, and ${characters} remain.`);
  }
  if (characters * trials > gameOddsWork) {
    const limit = `Characters × trials may be at most ${gameOddsWork}.`;
    const advice = `Ask for ${Math.floor(gameOddsWork / characters)} trials or fewer.`;
    throw Problem.ofField('invalid-action', '/trials', `${limit} ${advice}`);
  }
}
