import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import { ageAt } from '../../../domain/rules/judge.js';
import { mention } from '../../../domain/timeline/mention.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import type { JoinInput, MoveToInput } from '../dto/duel-input.dto.js';
import type { DuelRecord } from '../duel.js';
import { hindranceIn, statesAt } from '../fighters.js';
import type { Ground } from './duel-aggregate.js';
import { askTheStoryteller, assertMayBreak, assertSpeaksFor } from './permissions.js';

/** Finds the people and the ground that a request names, and checks that they can be in a duel. */
@Injectable()
export class Enlister {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly timeline: TimelineStore,
  ) {}

  async combatants(tx: WriteScope, date: StoryDate, named: readonly string[]): Promise<Fighter[]> {
    const people = await this.references.lookUp(tx, 'character', named);
    const [a, b] = named.map((one, index) => people.required(one, `/combatants/${index}`));
    if (!a || !b || a.id === b.id)
      throw Problem.ofField('invalid-request', '/combatants', 'Name two different characters.');
    return [
      await this.enlist(tx, date, a, '/combatants/0'),
      await this.enlist(tx, date, b, '/combatants/1'),
    ];
  }

  async newcomer(tx: WriteScope, duel: DuelRecord, input: JoinInput): Promise<Fighter> {
    const people = await this.references.lookUp(tx, 'character', [input.character]);
    const character = people.required(input.character, '/character');
    assertSpeaksFor(tx.viewer, [character.id]);
    const { side } = await this.fighter(tx, duel, input.side, '/side');
    if (duel.fighters.length >= LIMITS.fightersInDuel)
      throw new Problem(
        'invalid-action',
        `A duel holds at most ${LIMITS.fightersInDuel} fighters.`,
      );
    const newcomer = await this.enlist(tx, duel.date, character, '/character');
    assertMayBreak(tx, 'one-on-one', input.override);
    return { ...newcomer, side };
  }

  /** One who is in the duel already. */
  async fighter(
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

  async ground(tx: WriteScope, { place, holyGround, override }: MoveToInput): Promise<Ground> {
    const places = await this.references.lookUp(tx, 'place', [place]);
    const placeId = place ? places.required(place, '/place').id : null;
    const ground = {
      placeId,
      holyGround: holyGround ?? (await this.references.isHolyGround(tx, placeId)),
    };
    if (ground.holyGround) assertMayBreak(tx, 'holy-ground', override);
    return ground;
  }

  private async enlist(
    tx: WriteScope,
    date: StoryDate,
    { id, slug, name }: Reference,
    pointer: string,
  ): Promise<Fighter> {
    const state = (await statesAt(tx, date, [id])).get(id);
    const hindrance = hindranceIn(state);
    if (hindrance || !state?.sheet) {
      if (!tx.viewer.reads('affectedDeeds')) throw askTheStoryteller();
      const detail = `${name} ${hindrance} by the end of ${date.label}. Only living immortals duel.`;
      throw new Problem('impossible-deed', detail, { rule: 'C6', errors: [{ pointer, detail }] });
    }
    const engaged = await tx.db.row<{ duelId: string }>(sql`
      SELECT duel_id FROM engagements WHERE campaign_id = ${tx.campaign.id} AND character_id = ${id}`);
    if (engaged) {
      const which = tx.viewer.reads('affectedDeeds')
        ? `the open duel ${engaged.duelId}`
        : 'an open duel';
      throw Problem.ofField('already-duelling', pointer, `${name} is in ${which} already.`);
    }
    const point = await this.timeline.of(tx).reachedIn(date);
    return {
      id,
      slug,
      name: mention(id),
      side: id,
      age: ageAt(state, point),
      point,
      sheet: state.sheet,
    };
  }
}
