import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Reference } from '../../core/api/fields/reference.js';
import { Problem } from '../../core/api/problems/problem.js';
import { accessDenied, type Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { nowOf, presentOf } from '../../core/timeline/present.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { toFighter } from '../../domain/rules/duelling/fighters.js';
import { DEFAULT_TRIALS, DuelSimulation } from '../../domain/rules/duelling/odds.js';
import { assertPlayable } from '../../domain/rules/duelling/play-out.js';
import type { Fighter } from '../../domain/rules/duelling/swordplay.js';
import { CharactersService } from '../characters/characters.service.js';
import { randomSeed } from '../deeds/new-deed.js';
import type { IsDisconnected } from './client-disconnected.decorator.js';
import type { Odds, OddsQuery } from './odds.dto.js';

/** A time and not a count, since one duel can take a thousand times as long as another. */
const TIME_SLICE_MS = 2;

@Injectable()
export class OddsService {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly characters: CharactersService,
  ) {}

  async simulate(scope: Scope, query: OddsQuery, isDisconnected: IsDisconnected): Promise<Odds> {
    const { trials = DEFAULT_TRIALS, seed = randomSeed() } = query;
    const { ruleset, options } = this.rulesets.rulesOf(scope.campaign);
    const a = await this.references.find(scope, 'character', query.a);
    const b = await this.references.find(scope, 'character', query.b);
    if (a.id === b.id)
      throw Problem.ofField('invalid-action', '/b', 'A duel takes two characters.');
    const ids = [a.id, b.id];
    if (!ids.every((id) => scope.viewer.readsSheetOf(id))) {
      const detail = 'The odds come from both sheets, and you may not read both.';
      throw accessDenied(scope, detail);
    }

    const swordplay = assertPlayable(ruleset);

    // Uses the same sheets as a duel opened without a date would.
    const asOf = scope.asOf ?? presentOf(scope.campaign).end;
    const rows = await this.characters.findWithState({ ...scope, asOf }, ids);
    const toLivingFighter = (character: Reference): Fighter => {
      const state = rows.find(({ id }) => id === character.id)?.state;
      if (state?.status === 'alive')
        return toFighter({ ruleset, options }, { ...character, state }, nowOf(scope));
      throw new Problem('invalid-action', `${character.name} is not alive then.`);
    };
    const fighters = { a: toLivingFighter(a), b: toLivingFighter(b) };

    const simulation = new DuelSimulation({ swordplay, options, seed, ...fighters });
    await runTrials(simulation, trials, isDisconnected);
    const odds = simulation.odds();
    return { ...odds, a: { character: a, ...odds.a }, b: { character: b, ...odds.b } };
  }
}

/** Yields to the event loop after each time slice, and holds no database connection. */
async function runTrials(
  simulation: DuelSimulation,
  trials: number,
  isDisconnected: IsDisconnected,
): Promise<void> {
  let pauseAt = performance.now() + TIME_SLICE_MS;
  while (simulation.trials < trials) {
    simulation.fightOnce();
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    if (isDisconnected())
      throw new Problem('invalid-request', 'The caller left before the odds were known.');
    pauseAt = performance.now() + TIME_SLICE_MS;
  }
}
