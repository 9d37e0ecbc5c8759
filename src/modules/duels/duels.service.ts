import { Injectable } from '@nestjs/common';
import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { RecordReader } from '../../core/records/record-registry.js';
import { dateSpans } from '../../core/records/period.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { annotationsOf } from '../../domain/annotations.js';
import { sameJson } from '../../domain/json/clone-json.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { ChallengeWriter } from './combat/challenge-writer.js';
import { DuelOpener } from './combat/duel-opener.js';
import { DuelParticipantResolver } from './combat/duel-participant-resolver.js';
import { DuelWriter } from './combat/duel-writer.js';
import { assertMayDelete } from './combat/permissions.js';
import type { DuelInput, DuelPatch, DuelTermsInput } from './dto/duel-input.dto.js';
import type { Duel, DuelQuery } from './dto/duel.dto.js';
import { DuelLoader } from './duel-loader.js';
import { DuelSecrecy } from './duel-secrecy.js';
import { isChallenge, statusOf } from './duel-status.js';
import type { DuelRecord } from './duel.entity.js';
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

  update(scope: Scope, id: string, patch: DuelPatch): Promise<Duel> {
    return this.writer.write(scope, async (tx) => {
      const duel = await this.loader.loadRecord(tx, id);
      await assertUnchanged(tx, () => this.loader.loadView(tx, duel));
      const knownTo = await this.references.findKnownTo(tx, patch);
      await this.secrecy.update(tx, duel, { visibility: patch.visibility, knownTo });
      if (patch.ownDice) await this.saveOwnDice(tx, duel, patch.ownDice);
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

  private async saveOwnDice(tx: WriteScope, duel: DuelRecord, named: string[]): Promise<void> {
    const ownDice = await this.participants.resolveFighterIds({ tx, duel }, named, '/ownDice');
    if (sameJson(ownDice, duel.standing.ownDice ?? [])) return;
    if (statusOf(duel) !== 'open')
      throw Problem.ofField('invalid-action', '/ownDice', 'Dice are rolled only in an open duel.');
    const data = { id: duel.id, standing: { ...duel.standing, ownDice } };
    await tx.append([{ type: 'duel.dice-changed', data } satisfies DuelEvent]);
  }
}
