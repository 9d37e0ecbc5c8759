import { Injectable } from '@nestjs/common';
import type { Reference } from '../../../core/api/fields/reference.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import { ageAt } from '../../../domain/rules/judge.js';
import { mention } from '../../../domain/timeline/mention.js';
import { LIMITS } from '../../../platform/limits.js';
import type { JoinInput, MoveToInput } from '../dto/duel-input.dto.js';
import type { DuelRecord } from '../duel.entity.js';
import { DuelsRepository } from '../duels.repository.js';
import { reasonUnfit } from '../fighters.js';
import type { Ground } from './duel-aggregate.js';
import { redactedConflict, assertMayBreakRule, assertSpeaksFor } from './permissions.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';

/**
 * Resolves the characters and the place that a request names, and checks that a duel allows them.
 */
@Injectable()
export class DuelParticipantResolver {
  constructor(
    private readonly repository: DuelsRepository,
    private readonly references: ReferenceResolver,
    private readonly timeline: TimelineRepository,
  ) {}

  async resolveCombatants(
    tx: WriteScope,
    date: StoryDate,
    named: readonly string[],
  ): Promise<Fighter[]> {
    const people = await this.references.lookUp(tx, 'character', named);
    const [a, b] = named.map((one, index) => people.required(one, `/combatants/${index}`));
    if (!a || !b || a.id === b.id)
      throw Problem.ofField('invalid-request', '/combatants', 'Name two different characters.');
    return [
      await this.createFighter(tx, date, a, '/combatants/0'),
      await this.createFighter(tx, date, b, '/combatants/1'),
    ];
  }

  async resolveNewcomer(tx: WriteScope, duel: DuelRecord, input: JoinInput): Promise<Fighter> {
    const people = await this.references.lookUp(tx, 'character', [input.character]);
    const character = people.required(input.character, '/character');
    assertSpeaksFor(tx.viewer, [character.id]);
    const { side } = await this.resolveFighter(tx, duel, input.side, '/side');
    if (duel.fighters.length >= LIMITS.fightersInDuel)
      throw new Problem(
        'invalid-action',
        `A duel holds at most ${LIMITS.fightersInDuel} fighters.`,
      );
    const newcomer = await this.createFighter(tx, duel.date, character, '/character');
    assertMayBreakRule(tx, 'one-on-one', input.override);
    return { ...newcomer, side };
  }

  /** Resolves a character who is already in the duel. */
  async resolveFighter(
    tx: WriteScope,
    duel: DuelRecord,
    named: string,
    pointer: string,
  ): Promise<Fighter> {
    const people = await this.references.lookUp(tx, 'character', [named]);
    const { id, name } = people.required(named, pointer);
    const fighter = duel.fighters.find((one) => one.id === id);
    if (!fighter) throw Problem.ofField('invalid-action', pointer, `${name} is not in this duel.`);
    return fighter;
  }

  async resolveGround(
    tx: WriteScope,
    { place, holyGround, override }: MoveToInput,
  ): Promise<Ground> {
    const places = await this.references.lookUp(tx, 'place', [place]);
    const placeId = place ? places.required(place, '/place').id : null;
    const isHoly = holyGround ?? (await this.references.isHolyGround(tx, placeId));
    if (isHoly) assertMayBreakRule(tx, 'holy-ground', override);
    return { placeId, holyGround: isHoly };
  }

  private async createFighter(
    tx: WriteScope,
    date: StoryDate,
    { id, slug, name }: Reference,
    pointer: string,
  ): Promise<Fighter> {
    const state = (await this.repository.findStates(tx, date, [{ id }])).get(id);
    const reason = reasonUnfit(state);
    if (reason || !state?.sheet) {
      if (!tx.viewer.reads('affectedDeeds')) throw redactedConflict();
      const detail = `${name} ${reason} by the end of ${date.label}. Only living immortals duel.`;
      throw new Problem('impossible-deed', detail, { rule: 'C6', errors: [{ pointer, detail }] });
    }
    const duelId = await this.repository.findOpenDuelId(tx, id);
    if (duelId) {
      const which = tx.viewer.reads('affectedDeeds') ? `the open duel ${duelId}` : 'an open duel';
      throw Problem.ofField('already-duelling', pointer, `${name} is in ${which} already.`);
    }
    const point = await this.timeline.lastPointIn(tx, date);
    const age = ageAt(state, point);
    return { id, slug, name: mention(id), side: id, age, point, sheet: state.sheet };
  }
}
