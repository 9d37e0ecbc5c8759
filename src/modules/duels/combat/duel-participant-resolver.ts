import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { toDateView } from '../../../core/api/fields/date.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { findCharacterSecrecy } from '../../../core/visibility/character-secrecy.repository.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { CharacterState } from '../../../domain/rules/character-state.js';
import { toFighter } from '../../../domain/rules/duelling/fighters.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import { mention } from '../../../domain/timeline/mention.js';
import { LIMITS } from '../../../platform/limits.js';
import { redactedConflict } from '../../deeds/redacted-conflict.js';
import type { JoinInput, MoveToInput } from '../dto/duel-input.dto.js';
import type { DuelSetup } from '../duel.events.js';
import { DuelsRepository } from '../duels.repository.js';
import { reasonUnfit } from '../fighters.js';
import type { Ground } from './duel-aggregate.js';
import type { ExchangeContext } from './duel-writer.js';
import { assertSpeaksFor } from './permissions.js';

export interface FighterContext {
  readonly tx: WriteScope;
  readonly duel: Pick<DuelSetup, 'fighters'>;
}

/** Resolves the characters and the place that a request names, and checks that they may duel. */
@Injectable()
export class DuelParticipantResolver {
  constructor(
    private readonly repository: DuelsRepository,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly timeline: TimelineRepository,
  ) {}

  async resolveCombatants(tx: WriteScope, date: StoryDate, named: string[]): Promise<Fighter[]> {
    const [a, b] = await this.findPair(tx, named);
    return [
      await this.createFighter(tx, date, a, '/combatants/0'),
      await this.createFighter(tx, date, b, '/combatants/1'),
    ];
  }

  /** The two characters in a request's `combatants`, each with the slug that names their dice. */
  async findPair(tx: WriteScope, named: string[]): Promise<[Reference, Reference]> {
    const people = await this.references.lookUp(tx, 'character', named);
    const [a, b] = named.map((one, index) => people.required(one, `/combatants/${index}`));
    if (!a || !b || a.id === b.id)
      throw Problem.ofField('invalid-request', '/combatants', 'Name two different characters.');
    return [withDiceSlug(people, a), withDiceSlug(people, b)];
  }

  async resolveNewcomer(context: ExchangeContext, input: JoinInput): Promise<Fighter> {
    const { tx, duel } = context;
    const people = await this.references.lookUp(tx, 'character', [input.character]);
    const character = people.required(input.character, '/character');
    assertSpeaksFor(tx.viewer, [character.id]);
    const { side } = await this.resolveFighter(context, input.side, '/side');
    const max = LIMITS.fightersInDuel;
    if (duel.fighters.length >= max)
      throw new Problem('invalid-action', `A duel holds at most ${max} fighters.`);
    const entrant = withDiceSlug(people, character);
    return { ...(await this.createFighter(tx, duel.date, entrant, '/character')), side };
  }

  /** Resolves a character who is already in the duel. */
  async resolveFighter(context: FighterContext, named: string, pointer: string): Promise<Fighter> {
    const people = await this.references.lookUp(context.tx, 'character', [named]);
    const { id, name } = people.required(named, pointer);
    const fighter = context.duel.fighters.find((one) => one.id === id);
    if (!fighter) throw Problem.ofField('invalid-action', pointer, `${name} is not in this duel.`);
    return fighter;
  }

  /** The ids of the fighters in a request's list, each once. */
  async resolveFighterIds(
    context: FighterContext,
    named: string[],
    pointer: string,
  ): Promise<string[]> {
    const ids: string[] = [];
    for (const [index, one] of named.entries())
      ids.push((await this.resolveFighter(context, one, `${pointer}/${index}`)).id);
    return uniq(ids);
  }

  /** `current` is the id of the place where the duel is, if it has begun. */
  async resolveGround(
    tx: WriteScope,
    input: MoveToInput,
    current: string | null = null,
  ): Promise<Ground> {
    const placeId = input.place
      ? await this.references.findPlaceToStore(tx, input.place, '/place', current)
      : null;
    const holyGround = input.holyGround ?? (await this.references.isHolyGround(tx, placeId));
    return { placeId, holyGround };
  }

  private async createFighter(
    tx: WriteScope,
    date: StoryDate,
    { id, slug, name }: Reference,
    pointer: string,
  ): Promise<Fighter> {
    const state = (await this.repository.findStates(tx, date, [{ id }])).get(id);
    const reason = reasonUnfit(state);
    if (reason || !state) {
      if (!tx.viewer.reads('affectedDeeds')) throw redactedConflict();
      const detail = `${name} ${reason} by the end of ${date.label}. Only the living duel.`;
      throw new Problem('impossible-deed', detail, { rule: 'C6', errors: [{ pointer, detail }] });
    }
    await assertMayEnter(tx, id, state);
    const duelId = await this.repository.findOpenDuelId(tx, id);
    if (duelId) {
      const other = await this.repository.findById(tx, duelId);
      if (!other) throw redactedConflict();
      const detail = `${name} is in an open duel already.`;
      const summary = `the open duel of ${name} (${other.date.label})`;
      throw new Problem('already-duelling', detail, {
        errors: [{ pointer, detail }],
        conflicts: [{ id: duelId, kind: 'duel', date: toDateView(other.date), summary }],
      });
    }
    const point = await this.timeline.lastPointIn(tx, date);
    const member = { id, slug, name: mention(id), state };
    return toFighter(this.rulesets.rulesOf(tx.campaign), member, point);
  }
}

function withDiceSlug(people: ReferenceMap, character: Reference): Reference {
  return { ...character, slug: people.diceSlug(character) };
}

/**
 * A duel is hidden along with a fighter's secret nature. So that the reply does not reveal it, a
 * player can enter neither a mortal nor a character whom they take for one.
 */
async function assertMayEnter(tx: WriteScope, id: string, { kind }: CharacterState): Promise<void> {
  if (tx.viewer.may('decideOutcomes')) return;
  const secrecy = (await findCharacterSecrecy(tx, [id])).get(id);
  if (kind === 'mortal' || (secrecy && tx.viewer.takesForMortal({ ...secrecy, id })))
    throw new Problem('forbidden', 'Only a Storyteller may bring a mortal into a duel.');
}
