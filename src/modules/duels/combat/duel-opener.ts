import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { patchAnnotations } from '../../../core/annotations/patch-annotations.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { nextEntry } from '../../../core/event-store/write.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { presentOf } from '../../../core/timeline/present.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { NO_ANNOTATIONS, type Annotations } from '../../../domain/annotations.js';
import { patched } from '../../../domain/patch.js';
import { termsOf } from '../../../domain/rules/duelling/fight.js';
import { PUBLIC, type Secrecy } from '../../../domain/visibility.js';
import { defaultForPlan } from '../../../domain/timeline/plans.js';
import { impliedVisibility } from '../../../domain/visibility.js';
import { randomSeed } from '../../deeds/new-deed.js';
import type { DuelInput, DuelTermsInput } from '../dto/duel-input.dto.js';
import type { Duel } from '../dto/duel.dto.js';
import { stateBeforeOpening } from '../duel-snapshot.js';
import type { DuelRecord } from '../duel.entity.js';
import type { DuelState } from '../duel.events.js';
import { DuelParticipantResolver } from './duel-participant-resolver.js';
import { DuelWriter } from './duel-writer.js';
import { resolveRefereed } from './permissions.js';

/** What a duel has before its opening: nothing but an id, or what its challenge had. */
type DuelBase = Pick<DuelRecord, 'id' | 'entry'> &
  Pick<DuelState, 'challenger' | 'placeId'> &
  Secrecy &
  Annotations;

/** Makes a duel of a request or a challenge, and plays its opening. */
@Injectable()
export class DuelOpener {
  constructor(
    private readonly writer: DuelWriter,
    private readonly participants: DuelParticipantResolver,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
  ) {}

  open(tx: WriteScope, input: DuelInput): Promise<Duel> {
    return this.begin(tx, input, {
      ...{ id: randomUUID(), entry: nextEntry(tx), challenger: undefined, placeId: null },
      ...{ ...PUBLIC, ...NO_ANNOTATIONS },
    });
  }

  /** Opens a challenge under its own id. What the input leaves out stays as it was proposed. */
  accept(tx: WriteScope, challenge: DuelRecord, input: DuelTermsInput): Promise<Duel> {
    const { bout, refereed, challenger, placeId } = challenge.standing;
    const proposed = {
      combatants: [...challenge.fighterIds],
      stakes: termsOf(bout).stakes,
      refereed: refereed || (input.auto ?? []).length > 0,
      place: placeId,
    };
    return this.begin(tx, patched<DuelInput>(proposed, input), {
      ...challenge,
      challenger,
      placeId,
    });
  }

  private async begin(tx: WriteScope, input: DuelInput, base: DuelBase): Promise<Duel> {
    const { seed = randomSeed(), stakes = 'head' } = input;
    const { id, entry, challenger } = base;
    const refereed = resolveRefereed(this.rulesets.rulesOf(tx.campaign).ruleset, input);
    const date = input.date ?? presentOf(tx.campaign);
    const plan = defaultForPlan(tx.campaign.present, date);
    const visibility = impliedVisibility(input) ?? plan?.visibility ?? base.visibility;
    const fighters = await this.participants.resolveCombatants(tx, date, input.combatants);
    const context = { tx, duel: { fighters } };
    const auto = await this.participants.resolveFighterIds(context, input.auto ?? [], '/auto');
    const ownDice =
      input.ownDice &&
      (await this.participants.resolveFighterIds(context, input.ownDice, '/ownDice'));
    const duel = {
      ...{ id, entry, date, seed, visibility },
      knownTo: (await this.references.findKnownTo(tx, input)) ?? [...base.knownTo],
      fighters,
      ...patchAnnotations(tx, base, input),
      standing: { ...stateBeforeOpening({ refereed, stakes, auto }), challenger, ownDice },
    };
    const ground = await this.participants.resolveGround(tx, input, base.placeId);
    const played = await this.writer.play(tx, duel, input, (fight) => fight.open(ground));
    return this.writer.save(tx, played);
  }
}
