import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import { nowOf, presentOf } from '../../core/timeline/present.js';
import { CharactersService } from '../characters/characters.service.js';
import { randomSeed } from '../deeds/new-deed.js';
import type { Reference } from '../../core/api/fields/reference.js';
import { Problem } from '../../core/api/problems/problem.js';
import { assertPlayable } from '../../domain/rules/duelling/fight.js';
import { DEFAULT_TRIALS, fighterOf, Simulation } from '../../domain/rules/duelling/odds.js';
import type { Fighter } from '../../domain/rules/duelling/swordplay.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import type { IsGone } from './client-disconnected.decorator.js';
import type { Odds, OddsQuery } from './odds.dto.js';

/** Measured by the clock, since one duel can be a thousand times as long as another. */
const MS_AT_ONCE = 2;

@Injectable()
export class OddsService {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly characters: CharactersService,
  ) {}

  async get(scope: Scope, query: OddsQuery, isGone: IsGone): Promise<Odds> {
    const { trials = DEFAULT_TRIALS, seed = randomSeed() } = query;
    const { ruleset, options } = this.rulesets.rulesOf(scope.campaign);
    const a = await this.references.find(scope, 'character', query.a);
    const b = await this.references.find(scope, 'character', query.b);
    if (a.id === b.id)
      throw Problem.ofField('invalid-action', '/b', 'A duel takes two characters.');
    const fighters = await this.fighters(scope, a, b);

    const swordplay = assertPlayable(ruleset);
    const simulation = new Simulation({ swordplay, options, seed, ...fighters });
    await run(simulation, trials, isGone);
    const odds = simulation.odds();
    return { ...odds, a: { character: a, ...odds.a }, b: { character: b, ...odds.b } };
  }

  private async fighters(
    scope: Scope,
    a: Reference,
    b: Reference,
  ): Promise<Record<'a' | 'b', Fighter>> {
    const ids = [a.id, b.id];
    if (!ids.every((id) => scope.viewer.readsSheetOf(id))) {
      throw new Problem(
        scope.holder ? 'forbidden' : 'unauthorized',
        'The odds come from both sheets, and you may not read both.',
      );
    }
    // These are the sheets that a duel with no date would find.
    const asOf = scope.asOf ?? presentOf(scope.campaign).end;
    const dossiers = await this.characters.findWithState({ ...scope, asOf }, ids);
    const enter = (character: Reference): Fighter => {
      const state = dossiers.find(({ id }) => id === character.id)?.state;
      if (state?.status === 'alive') return fighterOf({ ...character, state }, nowOf(scope));
      throw new Problem('invalid-action', `${character.name} is not alive then.`);
    };
    return { a: enter(a), b: enter(b) };
  }
}

/** It gives way to other requests as it goes, and holds no database connection. */
async function run(simulation: Simulation, trials: number, isGone: IsGone): Promise<void> {
  let pauseAt = performance.now() + MS_AT_ONCE;
  while (simulation.trials < trials) {
    simulation.fightOnce();
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    if (isGone())
      throw new Problem('invalid-request', 'The caller left before the odds were known.');
    pauseAt = performance.now() + MS_AT_ONCE;
  }
}
