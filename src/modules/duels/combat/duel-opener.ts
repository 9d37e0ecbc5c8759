import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { patchAnnotations } from '../../../core/annotations/patch-annotations.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { nextEntry } from '../../../core/event-store/write.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { presentOf } from '../../../core/timeline/present.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { NO_ANNOTATIONS } from '../../../domain/annotations.js';
import { isRefereedByDefault } from '../../../domain/rules/duelling/play-out.js';
import type { Fighter } from '../../../domain/rules/duelling/swordplay.js';
import { defaultForPlan } from '../../../domain/timeline/plans.js';
import { impliedVisibility } from '../../../domain/visibility.js';
import { randomSeed } from '../../deeds/new-deed.js';
import type { DuelInput } from '../dto/duel-input.dto.js';
import type { Duel } from '../dto/duel.dto.js';
import { stateBeforeOpening } from '../duel-snapshot.js';
import { DuelParticipantResolver } from './duel-participant-resolver.js';
import { DuelWriter } from './duel-writer.js';
import { assertServerMayPlay } from './permissions.js';

/** Makes a new duel of a request, and plays its opening. */
@Injectable()
export class DuelOpener {
  constructor(
    private readonly writer: DuelWriter,
    private readonly participants: DuelParticipantResolver,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async open(tx: WriteScope, input: DuelInput): Promise<Duel> {
    const { seed = randomSeed(), stakes = 'head' } = input;
    const refereed = this.resolveRefereed(tx, input);
    const date = input.date ?? presentOf(tx.campaign);
    const plan = defaultForPlan(tx.campaign.present, date);
    const visibility = impliedVisibility(input) ?? plan?.visibility ?? 'public';
    const fighters = await this.participants.resolveCombatants(tx, date, input.combatants);
    const auto = await this.resolveAuto(tx, fighters, input);
    const duel = {
      ...{ id: randomUUID(), entry: nextEntry(tx), date, seed, visibility },
      knownTo: (await this.references.findKnownTo(tx, input)) ?? [],
      fighters,
      ...patchAnnotations(tx, NO_ANNOTATIONS, input),
      standing: stateBeforeOpening({ refereed, stakes, auto }),
    };
    const ground = await this.participants.resolveGround(tx, input);
    const played = await this.writer.play(tx, duel, input, (fight) => fight.open(ground));
    return this.writer.save(tx, played);
  }

  /** Listing fighters in `auto` asks for a refereed duel. */
  private resolveRefereed(tx: WriteScope, { refereed: stated, auto = [] }: DuelInput): boolean {
    const { ruleset } = this.rulesets.rulesOf(tx.campaign);
    const refereed = stated ?? (auto.length > 0 || isRefereedByDefault(ruleset));
    if (auto.length > 0) assertServerMayPlay(ruleset, refereed, '/auto');
    if (refereed && !ruleset.swordplay) {
      const detail = `The ruleset ${ruleset.id} has no rules for swordplay, so the table fights.`;
      throw Problem.ofField('invalid-action', '/refereed', detail);
    }
    return refereed;
  }

  private async resolveAuto(
    tx: WriteScope,
    fighters: readonly Fighter[],
    { auto = [] }: DuelInput,
  ): Promise<string[]> {
    const context = { tx, duel: { fighters } };
    const ids: string[] = [];
    for (const [index, named] of auto.entries())
      ids.push((await this.participants.resolveFighter(context, named, `/auto/${index}`)).id);
    return uniq(ids);
  }
}
