import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { patchAnnotations } from '../../../core/annotations/patch-annotations.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { assertNoStorytellerFields } from '../../../core/auth/storyteller-fields.js';
import { nextEntry } from '../../../core/event-store/write.js';
import { presentOf } from '../../../core/timeline/present.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { NO_ANNOTATIONS } from '../../../domain/annotations.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import { mention } from '../../../domain/timeline/mention.js';
import { LIMITS } from '../../../platform/limits.js';
import { CharactersRepository } from '../../characters/characters.repository.js';
import type { DuelInput } from '../dto/duel-input.dto.js';
import { stateBeforeOpening } from '../duel-snapshot.js';
import type { DuelEvent } from '../duel.events.js';
import { DuelsRepository } from '../duels.repository.js';
import { challengerOf, toIds } from '../fighters.js';
import { DuelParticipantResolver } from './duel-participant-resolver.js';
import { resolveRefereed } from './permissions.js';

const CHALLENGE_FIELDS: readonly string[] = [
  ...(['combatants', 'stakes', 'refereed', 'place'] satisfies (keyof DuelInput)[]),
  ...Object.keys(NO_ANNOTATIONS),
];

/**
 * Stores a player's challenge. Every check goes by what that player reads, so that no refusal
 * reveals a secret. The true timeline is checked when the Storyteller accepts.
 */
@Injectable()
export class ChallengeWriter {
  constructor(
    private readonly participants: DuelParticipantResolver,
    private readonly repository: DuelsRepository,
    private readonly characters: CharactersRepository,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** Gives the id of the new duel. */
  async save(tx: WriteScope, input: DuelInput): Promise<string> {
    assertOnlyProposes(input);
    const pair = await this.participants.findPair(tx, input.combatants);
    const challenger = pair.find(({ id }) => tx.viewer.plays(id));
    if (!challenger)
      throw Problem.ofField('forbidden', '/combatants', "Name one of the key's own characters.");
    await this.assertSeemAlive(tx, pair);
    await this.assertHasRoom(tx, challenger);

    const refereed = resolveRefereed(this.rulesets.rulesOf(tx.campaign).ruleset, input);
    const standing = {
      ...stateBeforeOpening({ refereed, stakes: input.stakes ?? 'head', auto: [] }),
      ...(await this.participants.resolveGround(tx, input)),
      challenger: challenger.id,
    };
    const id = randomUUID();
    const event: DuelEvent = {
      type: 'duel.challenged',
      data: {
        ...{ id, entry: nextEntry(tx), date: presentOf(tx.campaign), seed: '' },
        ...{ visibility: 'public', knownTo: [], fighters: pair.map(withoutSheet), standing },
        ...patchAnnotations(tx, NO_ANNOTATIONS, input),
      },
    };
    await tx.append([event]);
    return id;
  }

  private async assertSeemAlive(tx: WriteScope, pair: readonly Reference[]): Promise<void> {
    const now = { ...tx, asOf: presentOf(tx.campaign).end };
    const people = await this.characters.findByIds(now, toIds(pair));
    for (const [index, { id, name }] of pair.entries()) {
      if (people.find((one) => one.id === id)?.lifeStatus === 'alive') continue;
      const detail = `${name} is not alive at present. Only the living duel.`;
      const errors = [{ pointer: `/combatants/${index}`, detail }];
      throw new Problem('impossible-deed', detail, { rule: 'C6', errors });
    }
  }

  private async assertHasRoom(tx: WriteScope, { id, name }: Reference): Promise<void> {
    const challenges = await this.repository.findChallenges(tx, id);
    if (challenges.filter((one) => challengerOf(one) === id).length < LIMITS.openChallenges) return;
    const detail = `${name} has made ${LIMITS.openChallenges} challenges that await the Storyteller. Withdraw one first.`;
    throw new Problem('limit-reached', detail);
  }
}

function assertOnlyProposes(input: DuelInput): void {
  const given = Object.entries(input)
    .filter(([field, value]) => value !== undefined && !CHALLENGE_FIELDS.includes(field))
    .map(([field]) => field);
  assertNoStorytellerFields(given);
}

function withoutSheet({ id, slug }: Reference): Fighter {
  return { id, slug, name: mention(id), side: id, age: null, sheet: {} };
}
