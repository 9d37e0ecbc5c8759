import { Injectable } from '@nestjs/common';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import type { Facts } from '../../../domain/rules/facts.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import { changesNothing } from '../../../domain/timeline/timeline-edit.js';
import { blankDeath } from '../../deaths/death.kind.js';
import { type DeedDraft, DeedDrafter } from '../../deeds/deed-drafter.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import type { DeedInput } from '../../deeds/dto/deed-input.dto.js';
import { blankFirstDeath } from '../../first-deaths/first-death.kind.js';
import type { CharacterPatch } from '../character-input.dto.js';
import type { CharacterRecord } from '../character.record.js';

interface DeathEdit {
  readonly written: readonly DeedDraft[];
  readonly retracted: readonly PlacedDeed[];
}

const NO_EDIT: DeathEdit = { written: [], retracted: [] };

/** Works out what a profile's `firstDeath` and `died` do to the timeline. */
@Injectable()
export class DeathPlanner {
  constructor(
    private readonly timeline: TimelineRepository,
    private readonly drafter: DeedDrafter,
    private readonly deeds: DeedWriter,
  ) {}

  async plan(
    tx: WriteScope,
    character: CharacterRecord,
    patch: CharacterPatch,
  ): Promise<DeathEdit> {
    const first = await this.planFirstDeath(tx, character, patch);
    const final = await this.planDeath(tx, character, patch, first);
    return {
      written: [...first.written, ...final.written],
      retracted: [...first.retracted, ...final.retracted],
    };
  }

  private async planFirstDeath(
    tx: WriteScope,
    { id }: CharacterRecord,
    { firstDeath }: CharacterPatch,
  ): Promise<DeathEdit> {
    if (firstDeath === undefined) return NO_EDIT;
    const original = await this.timeline.findFirstDeath(tx, id);
    return this.edit(tx, original, blankFirstDeath(id), firstDeath, '/firstDeath');
  }

  private async planDeath(
    tx: WriteScope,
    { id, name }: CharacterRecord,
    { died }: CharacterPatch,
    first: DeathEdit,
  ): Promise<DeathEdit> {
    if (died === undefined) return NO_EDIT;
    const fatal = await this.timeline.findFatal(tx, id);
    const original = first.retracted.some((deed) => deed.id === fatal?.id) ? undefined : fatal;
    if (original && original.facts.kind !== 'death') {
      const detail = `The life of ${name} ends in a deed of kind ${original.facts.kind}, which died cannot change. Amend or retract that deed.`;
      const conflicts = await this.deeds.toConflicts(tx, [original]);
      throw new Problem('timeline-conflict', detail, { conflicts });
    }
    const edit = await this.edit(tx, original, blankDeath(id), died, '/died');
    if (original || first.written.length === 0) return edit;
    // Both deeds were drafted before either was stored, and so may have been given one entry.
    const written = edit.written.map((draft) => ({
      ...draft,
      deed: { ...draft.deed, entry: draft.deed.entry + 1 },
    }));
    return { ...edit, written };
  }

  private async edit(
    tx: WriteScope,
    original: PlacedDeed | undefined,
    blank: Facts,
    input: DeedInput | null,
    at: string,
  ): Promise<DeathEdit> {
    if (input === null) return { written: [], retracted: original ? [original] : [] };
    // A profile describes the past, so a new deed with no date is not dated at the present.
    const date = original && input.date === undefined ? undefined : (input.date ?? UNKNOWN_DATE);
    const draft = await this.drafter.draft(tx, original ?? blank, { ...input, date }, at);
    return changesNothing(draft) ? NO_EDIT : { written: [draft], retracted: [] };
  }
}
