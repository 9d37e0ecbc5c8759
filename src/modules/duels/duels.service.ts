import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { presentOf } from '../../core/timeline/present.js';
import { randomSeed } from '../deeds/new-deed.js';
import { nextEntry } from '../../core/event-store/write.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { Problem } from '../../core/api/problems/problem.js';
import { assertPlayable } from '../../domain/rules/duelling/fight.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import type {
  BreakOffInput,
  DuelInput,
  JoinInput,
  MoveInput,
  MoveToInput,
  ResolveInput,
} from './dto/duel-input.dto.js';
import type { Duel } from './dto/duel.dto.js';
import type { DuelEvent } from './duel.events.js';
import { awaitedMove, whatIsAwaited } from './combat/parse-move.js';
import { DuelWriter, type Occasion } from './combat/duel-writer.js';
import { Enlister } from './combat/duel-participant-resolver.js';
import { assertSpeaksFor, whoTries } from './combat/permissions.js';
import { DuelReader } from './duel-loader.js';

@Injectable()
export class DuelsService {
  constructor(
    private readonly rulesets: RulesetRegistry,
    private readonly reader: DuelReader,
    private readonly writer: DuelWriter,
    private readonly enlister: Enlister,
  ) {}

  open(scope: Scope, input: DuelInput): Promise<Duel> {
    const { seed = randomSeed(), visibility = 'public' } = input;
    return this.writer.write(scope, async (tx) => {
      const date = input.date ?? presentOf(tx.campaign);
      const fighters = await this.enlister.combatants(tx, date, input.combatants);
      const duel = { id: randomUUID(), entry: nextEntry(tx), date, seed, visibility, fighters };
      const fight = this.writer.fightOf(tx, duel, input);
      fight.open(await this.enlister.ground(tx, input));
      return this.writer.store(tx, fight);
    });
  }

  async move(scope: Scope, id: string, input: MoveInput): Promise<Duel> {
    const { standing: onArrival } = await this.reader.record(scope, id);
    return this.writer.continue(scope, id, input, async (occasion) => {
      const { tx, duel, fight } = occasion;
      const mover = await this.enlister.fighter(tx, duel, input.character, '/character');
      const target = input.target
        ? await this.enlister.fighter(tx, duel, input.target, '/target')
        : undefined;
      const move = awaitedMove(occasion, mover, target, input);
      await assertNotOvertaken(occasion, mover.id, onArrival.exchanges);
      await this.writer.assertAllStand(occasion);
      fight.move(move);
    });
  }

  join(scope: Scope, id: string, input: JoinInput): Promise<Duel> {
    return this.writer.continue(scope, id, input, async (occasion) => {
      const newcomer = await this.enlister.newcomer(occasion.tx, occasion.duel, input);
      await this.writer.assertAllStand(occasion);
      occasion.fight.join(newcomer);
    });
  }

  moveTo(scope: Scope, id: string, input: MoveToInput): Promise<Duel> {
    return this.writer.continue(scope, id, input, async (occasion) => {
      if (input.place === undefined && input.holyGround === undefined)
        throw Problem.ofField('invalid-request', '/place', 'Give "place", "holyGround" or both.');
      await this.writer.assertAllStand(occasion);
      occasion.fight.moveTo(await this.enlister.ground(occasion.tx, input));
    });
  }

  breakOff(scope: Scope, id: string, input: BreakOffInput): Promise<Duel> {
    return this.writer.continue(scope, id, input, async ({ tx, duel, fight, drift }) => {
      const named = input.character
        ? await this.enlister.fighter(tx, duel, input.character, '/character')
        : undefined;
      fight.breakOff(whoTries(tx.viewer, duel, named?.id), drift.lost.length > 0);
    });
  }

  resolve(scope: Scope, id: string, input: ResolveInput): Promise<Duel> {
    return this.writer.continue(scope, id, input, async (occasion) => {
      const { tx, duel, fight } = occasion;
      assertSpeaksFor(tx.viewer, duel.fighterIds);
      const swordplay = assertPlayable(this.rulesets.rulesOf(tx.campaign).ruleset);
      await this.writer.assertAllStand(occasion);
      fight.playOut(swordplay);
    });
  }

  /** The reply is the duel as it was. What an ended one put on the timeline stays there. */
  delete(scope: Scope, id: string): Promise<Duel> {
    return this.writer.write(scope, async (tx) => {
      const duel = await this.reader.record(tx, id);
      await assertUnchanged(tx, () => this.reader.view(tx, duel));
      const view = await this.reader.view(tx, { ...duel, outcome: duel.outcome ?? 'abandoned' });
      await tx.append([{ type: 'duel.deleted', data: { id: duel.id } } satisfies DuelEvent]);
      return view;
    });
  }
}

/** Refuses the second of two racing moves, even where the same move is on offer again. */
async function assertNotOvertaken(
  occasion: Occasion,
  character: string,
  seen: number,
): Promise<void> {
  const { tx, duel } = occasion;
  const rival = await tx.db.row(sql`
    SELECT FROM exchanges WHERE campaign_id = ${tx.campaign.id} AND duel_id = ${duel.id}
      AND number > ${seen} AND character_id = ${character} LIMIT 1`);
  if (rival)
    throw new Problem('move-not-awaited', `Another move came first. ${whatIsAwaited(occasion)}`);
}
