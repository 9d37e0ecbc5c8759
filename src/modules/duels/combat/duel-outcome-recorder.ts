import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isEmptyObject } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { asRole } from '../../../core/visibility/published-as.js';
import { sameJson } from '../../../domain/json/clone-json.js';
import { isJsonObject } from '../../../domain/json/json-object.js';
import type { Facts } from '../../../domain/rules/facts.js';
import { isNamedList, type Patches } from '../../../domain/rules/sheets/patches.js';
import type { AdjustmentInput } from '../../adjustments/adjustment.dto.js';
import { blankAdjustment } from '../../adjustments/adjustment.kind.js';
import { BLANK_BEHEADING } from '../../beheadings/beheading-facts.js';
import type { BeheadingPatch } from '../../beheadings/beheading.dto.js';
import { DeedDrafter } from '../../deeds/deed-drafter.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { redactedConflict } from '../../deeds/redacted-conflict.js';
import { DuelLoader } from '../duel-loader.js';
import type { OutcomeDeeds } from '../duel.events.js';
import { toIds } from '../fighters.js';
import type { DuelAggregate } from './duel-aggregate.js';

/** Records an ended duel as deeds: an adjustment for each changed sheet, then the beheading. */
@Injectable()
export class DuelOutcomeRecorder {
  constructor(
    private readonly loader: DuelLoader,
    private readonly timeline: TimelineRepository,
    private readonly drafter: DeedDrafter,
    private readonly writer: DeedWriter,
  ) {}

  /** Writes as the Storyteller whoever moved last, since the deeds may name hidden characters. */
  async record(tx: WriteScope, fight: DuelAggregate): Promise<OutcomeDeeds> {
    const storytellerTx = asRole(tx, 'storyteller');
    const duel = { ...fight.duel, fighters: fight.fighters };
    const { unfitIds, warnings } = await this.loader.loadMismatch(tx, duel);
    try {
      const adjustmentIds = await this.recordAdjustments(storytellerTx, fight, unfitIds);
      const beheadingId = await this.recordBeheading(storytellerTx, fight);
      return { adjustmentIds, beheadingId, warnings };
    } catch (error) {
      throw error instanceof Problem && !tx.viewer.reads('affectedDeeds')
        ? redactedConflict()
        : error;
    }
  }

  private async recordAdjustments(
    tx: WriteScope,
    fight: DuelAggregate,
    unfitIds: readonly string[],
  ): Promise<string[]> {
    const { visibility } = fight.duel;
    const ids: string[] = [];
    for (const fighter of fight.fighters) {
      const { sheet, add } = diffSheets(fighter.sheet, fight.sheetAfter(fighter));
      if (unfitIds.includes(fighter.id) || (isEmptyObject(sheet) && isEmptyObject(add))) continue;
      const facts = { ...blankAdjustment(fighter.id), fought: true } as const;
      const input = { reason: 'A duel', sheet, add, visibility };
      ids.push(await this.recordDeed(tx, fight, facts, input));
    }
    return ids;
  }

  private async recordBeheading(tx: WriteScope, fight: DuelAggregate): Promise<string | null> {
    const { bout, holyGround, override } = fight.state;
    if (bout.ending?.outcome !== 'beheaded') return null;
    const { victim, victor, destroyed } = bout.ending;
    const winningSide = fight.fighters.find(({ id }) => id === victor)?.side;
    const partners = toIds(
      fight.fighters.filter(({ id, side }) => side === winningSide && id !== victor),
    );
    const { seed, visibility } = fight.duel;
    return this.recordDeed(tx, fight, BLANK_BEHEADING, {
      ...(!destroyed && { victor, partners }),
      ...{ victim, holyGround, visibility, override, choices: fight.input.choices },
      rolls: fight.rolls.beheading,
      // Open sheets show a beheading's seed, so it must not reveal the duel's secret seed.
      seed: createHash('sha256').update(seed).digest('base64url').slice(0, 16),
    });
  }

  private async recordDeed(
    tx: WriteScope,
    fight: DuelAggregate,
    facts: Facts,
    input: BeheadingPatch & Partial<AdjustmentInput>,
  ): Promise<string> {
    const { date, knownTo } = fight.duel;
    const { placeId, override, breaches } = fight.state;
    const draft = await this.drafter.draft(tx, facts, { ...input, date, place: placeId });
    // Sheets were taken at the end of the date, so the outcome must sort after that date's deeds.
    const reached = await this.timeline.lastPointIn(tx, date);
    const deed = { ...draft.deed, knownTo, notBefore: reached > date.start ? reached : null };
    // A breach that was allowed during the duel stays allowed, even if the campaign is strict now.
    const allowsBreach = override || breaches.length > 0;
    await this.writer.apply(tx, { written: [{ ...draft, deed }], retracted: [] }, allowsBreach);
    return deed.id;
  }
}

/**
 * The adjustment that turns one sheet into the other. Numbers become differences to add, so the
 * adjustment still applies if earlier deeds change.
 */
function diffSheets(before: object, after: object): Patches {
  const [oldFields, newFields] = [toFieldMap(before), toFieldMap(after)];
  for (const [field, from] of oldFields) {
    const to = newFields.get(field);
    if (!isNamedList(from) || !isNamedList(to)) continue;
    const names = from.map(({ name }) => name);
    const distinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
    const newNames = to.map(({ name }) => name);
    if (!distinct || !sameJson(names, newNames)) continue;
    oldFields.set(field, Object.fromEntries(from.map((item) => [item.name, item])));
    newFields.set(field, Object.fromEntries(to.map((item) => [item.name, item])));
  }
  return diffFields(oldFields, newFields);
}

function diffFields(oldFields: Map<string, unknown>, newFields: Map<string, unknown>): Patches {
  const [sheet, add] = [new Map<string, unknown>(), new Map<string, unknown>()];
  for (const field of new Set([...oldFields.keys(), ...newFields.keys()])) {
    const [from, to] = [oldFields.get(field), newFields.get(field)];
    if (sameJson(from, to)) continue;
    if (typeof from === 'number' && typeof to === 'number') add.set(field, to - from);
    else if (isJsonObject(from) && isJsonObject(to)) {
      const inner = diffFields(toFieldMap(from), toFieldMap(to));
      if (!isEmptyObject(inner.sheet)) sheet.set(field, inner.sheet);
      if (!isEmptyObject(inner.add)) add.set(field, inner.add);
    } else sheet.set(field, to ?? null);
  }
  return { sheet: Object.fromEntries(sheet), add: Object.fromEntries(add) };
}

/** Fields go in a Map, so that a trait named "constructor" is an ordinary key. */
function toFieldMap(object: object): Map<string, unknown> {
  return new Map(Object.entries(object));
}
