import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit';
import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordReader } from '../../core/records/record-registry.js';
import { dateSpans } from '../../core/records/period.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { annotationsOf } from '../../domain/annotations.js';
import { sameJson } from '../../domain/json/clone-json.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { ChallengeWriter } from './combat/challenge-writer.js';
import { DuelOpener } from './combat/duel-opener.js';
import { DuelParticipantResolver } from './combat/duel-participant-resolver.js';
import { DuelWriter, type ExchangeContext } from './combat/duel-writer.js';
import { moveNotAwaited, parseMove } from './combat/parse-move.js';
import {
  assertMayDelete,
  assertServerMayPlay,
  assertSpeaksFor,
  findFightersBreakingOff,
} from './combat/permissions.js';
import type {
  BreakOffInput,
  DuelInput,
  DuelPatch,
  DuelTermsInput,
  JoinInput,
  MoveInput,
  MoveToInput,
  ResolveInput,
} from './dto/duel-input.dto.js';
import type { Duel, DuelQuery } from './dto/duel.dto.js';
import { DuelLoader } from './duel-loader.js';
import { DuelSecrecy } from './duel-secrecy.js';
import { isChallenge } from './duel-status.js';
import type { DuelEvent } from './duel.events.js';
import { DuelsRepository } from './duels.repository.js';

@Injectable()
export class DuelsService extends RecordReader<Duel> {
  readonly recordName = 'duel';

  constructor(
    private readonly repository: DuelsRepository,
    private readonly loader: DuelLoader,
    private readonly writer: DuelWriter,
    private readonly opener: DuelOpener,
    private readonly challenges: ChallengeWriter,
    private readonly participants: DuelParticipantResolver,
    private readonly secrecy: DuelSecrecy,
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedsService,
    private readonly rulesets: RulesetRegistry,
  ) {
    super();
  }

  async list(scope: Scope, query: DuelQuery): Promise<Page<Duel>> {
    const { character, beheading } = query;
    const page = await this.repository.list(scope, {
      ...query,
      character: await this.references.findId(scope, 'character', character),
      place: await this.references.findId(scope, 'place', query.place),
      beheading: beheading && (await this.deeds.findStored(scope, beheading, 'beheading')).id,
    });
    // A duel is shown whole, even if its beheading is placed after `asOf`.
    const views = await this.loader.loadViews({ ...scope, asOf: null }, page.nodes);
    const { asOf } = scope;
    if (asOf === null) return page.with(views);
    const doubts = page.nodes.map(({ date }) => dateSpans(date, asOf));
    const marked = page.with(views.map((view, index) => ({ ...view, uncertain: doubts[index] })));
    return Object.assign(marked, { uncertain: doubts.includes(true) });
  }

  async find(scope: Scope, id: string): Promise<Duel> {
    return this.loader.loadView(scope, await this.loader.loadRecord(scope, id));
  }

  async findByIds(scope: Scope, ids: readonly string[]): Promise<Duel[]> {
    return this.loader.loadViews(scope, await this.repository.findByIds(scope, ids));
  }

  /** A player's request makes a challenge, which waits for the Storyteller. */
  open(scope: Scope, input: DuelInput): Promise<Duel> {
    return this.writer.write(scope, async (tx) =>
      tx.viewer.may('decideOutcomes')
        ? this.opener.open(tx, input)
        : this.find(tx, await this.challenges.save(tx, input)),
    );
  }

  accept(scope: Scope, id: string, input: DuelTermsInput): Promise<Duel> {
    return this.writer.write(scope, async (tx) => {
      const duel = await this.loader.loadRecord(tx, id);
      if (!isChallenge(duel)) throw new Problem('not-a-challenge', 'This duel has begun already.');
      return this.opener.accept(tx, duel, input);
    });
  }

  async move(scope: Scope, id: string, input: MoveInput): Promise<Duel> {
    const exchangesBeforeLock = (await this.loader.loadRecord(scope, id)).standing.exchanges;
    return this.writer.addExchanges(scope, id, input, async (context) => {
      const { tx, duel, fight } = context;
      const mover = await this.participants.resolveFighter(context, input.character, '/character');
      const target = input.target
        ? await this.participants.resolveFighter(context, input.target, '/target')
        : undefined;
      const move = parseMove(context, mover, target, input);
      // Refuses the second of two concurrent moves, even if the duel awaits the same move again.
      if (await this.repository.hasExchangeAfter(tx, duel.id, mover.id, exchangesBeforeLock))
        throw moveNotAwaited(context, 'Another move came first.');
      await this.writer.assertFightersFit(context);
      fight.setMercy([mover.id], input.spare);
      fight.move(move);
    });
  }

  join(scope: Scope, id: string, input: JoinInput): Promise<Duel> {
    return this.writer.addExchanges(scope, id, input, async (context) => {
      const newcomer = await this.participants.resolveNewcomer(context, input);
      const { auto = false } = input;
      if (auto) this.assertServerMayPlay(context, '/auto');
      await this.writer.assertFightersFit(context);
      context.fight.join(newcomer, { auto });
    });
  }

  moveTo(scope: Scope, id: string, input: MoveToInput): Promise<Duel> {
    return this.writer.addExchanges(scope, id, input, async (context) => {
      if (input.place === undefined && input.holyGround === undefined)
        throw Problem.ofField('invalid-request', '/place', 'Give "place", "holyGround" or both.');
      await this.writer.assertFightersFit(context);
      const { tx, fight } = context;
      fight.moveTo(await this.participants.resolveGround(tx, input, fight.state.placeId));
    });
  }

  breakOff(scope: Scope, id: string, input: BreakOffInput): Promise<Duel> {
    return this.writer.addExchanges(scope, id, input, async (context) => {
      const fighter = input.character
        ? await this.participants.resolveFighter(context, input.character, '/character')
        : undefined;
      const fighterIds = findFightersBreakingOff(context.viewer, context.duel, fighter?.id);
      context.fight.breakOff(fighterIds, { force: context.mismatch.unfitIds.length > 0 });
    });
  }

  resolve(scope: Scope, id: string, input: ResolveInput): Promise<Duel> {
    return this.writer.addExchanges(scope, id, input, async (context) => {
      const { tx, duel, fight } = context;
      const played = difference(duel.fighterIds, duel.standing.auto);
      assertSpeaksFor(tx.viewer, played);
      this.assertServerMayPlay(context);
      await this.writer.assertFightersFit(context);
      fight.setMercy(played, input.spare);
      fight.playFor(duel.fighterIds);
    });
  }

  update(scope: Scope, id: string, patch: DuelPatch): Promise<Duel> {
    return this.writer.write(scope, async (tx) => {
      const duel = await this.loader.loadRecord(tx, id);
      await assertUnchanged(tx, () => this.loader.loadView(tx, duel));
      const knownTo = await this.references.findKnownTo(tx, patch);
      await this.secrecy.update(tx, duel, { visibility: patch.visibility, knownTo });
      const annotations = patchAnnotations(tx, duel, patch);
      if (!sameJson(annotations, annotationsOf(duel))) {
        const data = { id: duel.id, entry: duel.entry, ...annotations };
        await tx.append([{ type: 'duel.annotated', data } satisfies DuelEvent]);
      }
      return this.find(tx, duel.id);
    });
  }

  /** Returns the duel as it was. The deeds of an ended duel stay on the timeline. */
  delete(scope: Scope, id: string): Promise<Duel> {
    return this.writer.write(scope, async (tx) => {
      const duel = await this.loader.loadRecord(tx, id);
      assertMayDelete(tx.viewer, duel);
      await assertUnchanged(tx, () => this.loader.loadView(tx, duel));
      const outcome = duel.outcome ?? 'abandoned';
      const view = await this.loader.loadView(tx, { ...duel, outcome });
      await this.secrecy.beforeDelete(tx, duel);
      await tx.append([{ type: 'duel.deleted', data: { id: duel.id } } satisfies DuelEvent]);
      return view;
    });
  }

  private assertServerMayPlay({ tx, duel }: ExchangeContext, pointer?: string): void {
    const { ruleset } = this.rulesets.rulesOf(tx.campaign);
    assertServerMayPlay(ruleset, duel.standing.refereed, pointer);
  }
}
