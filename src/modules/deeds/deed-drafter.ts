import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { WriteScope } from '../../core/auth/scope.js';
import { presentOf } from '../../core/timeline/present.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { nextEntry } from '../../core/event-store/write.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import { offered } from '../../domain/rules/common/action.js';
import type { ActionFacts, Facts } from '../../domain/rules/facts.js';
import {
  withoutPlacement,
  charactersIn,
  DEED_DEFAULTS,
  type Deed,
  type PlacedDeed,
} from '../../domain/timeline/deed.js';
import type { DeedWrite } from '../../domain/timeline/timeline-edit.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import type { DeedPatch } from './dto/any-deed.dto.js';
import { inputWith, withOthers } from '../actions/action-facts.js';
import { factsFrom, referencesInBeheading } from '../beheadings/beheading-facts.js';
import { randomSeed } from './new-deed.js';

/** Turns a request into a deed that the timeline can take. */
@Injectable()
export class DeedDrafter {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly timeline: TimelineStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /**
   * `base` is the deed to amend, or the blank facts of a new one. `at` points to the input, where
   * that is only a part of the request.
   */
  async draft(
    tx: WriteScope,
    base: PlacedDeed | Facts,
    input: DeedPatch,
    at = '',
  ): Promise<DeedWrite> {
    const original = 'facts' in base ? base : undefined;
    const told = 'facts' in base ? withoutPlacement(base) : blankDeed(tx, base);
    const before =
      told.facts.kind === 'action' ? await this.withAction(tx, told, told.facts, input) : told;
    const people = await this.references.lookUp(tx, 'character', [
      ...referencesInBeheading(input),
      ...charactersIn(before),
    ]);
    const place =
      input.place &&
      (await this.references.lookUp(tx, 'place', [input.place])).required(
        input.place,
        `${at}/place`,
      ).id;
    const onNewGround =
      before.facts.kind === 'beheading' && place !== undefined && place !== before.place;
    const holyGround =
      input.holyGround ?? (onNewGround ? await this.references.isHolyGround(tx, place) : undefined);
    const facts = factsFrom(before.facts, { ...input, holyGround }, people);
    if (input.after) await this.assertCanFollow(tx, before.id, input.after);

    const undated = input.date === null || (input.date === undefined && !original);
    const date = undated ? presentOf(tx.campaign) : (input.date ?? undefined);
    const notBefore = date && (undated ? await this.timeline.of(tx).reachedIn(date) : null);
    const slugs = Object.fromEntries(
      charactersIn({ facts }).map((id) => [id, before.slugs[id] ?? people.required(id, at).slug]),
    );
    const { after, seed, rolls, visibility, victorVisibility, override, notes } = input;
    const stated = { after, seed, rolls, visibility, victorVisibility, override, notes };
    const deed = patched(before, { ...stated, facts, date, notBefore, place, slugs });
    return { deed, original, undated, freshRolls: Object.keys(rolls ?? {}) };
  }

  private async withAction(
    tx: WriteScope,
    deed: Deed,
    before: ActionFacts,
    patch: DeedPatch,
  ): Promise<Deed> {
    const { type = before.type, details } = patch;
    const action = offered(this.rulesets.rulesOf(tx.campaign).ruleset.actions, type);
    const opened = action.opensGame && { game: await this.timeline.gamesOf(tx).next() };
    const input = { ...opened, ...inputWith(before, type, details) };
    const facts = await withOthers(tx, this.references, action, { ...before, type, input });
    return {
      ...deed,
      facts,
      visibility:
        action.storyteller === 'secret'
          ? 'storyteller'
          : type === before.type
            ? deed.visibility
            : 'public',
    };
  }

  private async assertCanFollow(tx: WriteScope, id: string, after: string): Promise<void> {
    if (after === id)
      throw Problem.ofField('invalid-request', '/after', 'A deed cannot follow itself.');
    const earlier = await this.timeline.of(tx).find(after);
    if (!earlier || earlier.facts.kind === 'birth') {
      throw Problem.ofField(
        'unknown-reference',
        '/after',
        `There is no deed with the id "${after}".`,
      );
    }
  }
}

function blankDeed(tx: WriteScope, facts: Facts): Deed {
  const seed = randomSeed();
  return {
    ...DEED_DEFAULTS,
    id: randomUUID(),
    entry: nextEntry(tx),
    facts,
    date: UNKNOWN_DATE,
    seed,
  };
}
