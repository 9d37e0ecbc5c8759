import { Injectable } from '@nestjs/common';
import type { Undo, UndoCheck } from '../obstacle.js';
import { DuelCheck } from './duel-check.js';
import { ExternalIdCheck } from './external-id-check.js';
import { OptionsCheck } from './options-check.js';
import { PlaceCheck } from './place-check.js';
import { ReferenceCheck } from './reference-check.js';
import { RelationshipCheck } from './relationship-check.js';
import { RevealCheck } from './reveal-check.js';
import { SecretFieldCheck } from './secret-field-check.js';
import { SlugCheck } from './slug-check.js';

@Injectable()
export class UndoChecks {
  private readonly all: readonly UndoCheck[];

  constructor(
    references: ReferenceCheck,
    slugs: SlugCheck,
    externalIds: ExternalIdCheck,
    duels: DuelCheck,
    places: PlaceCheck,
    relationships: RelationshipCheck,
    options: OptionsCheck,
    reveals: RevealCheck,
    secretFields: SecretFieldCheck,
  ) {
    this.all = [
      references,
      slugs,
      externalIds,
      duels,
      places,
      relationships,
      options,
      reveals,
      secretFields,
    ];
  }

  /** Runs `write` between the checks. The newest revision needs none, since nothing builds on it. */
  async around<Result>(undo: Undo, write: () => Promise<Result>): Promise<Result> {
    const { revision, lastSequence } = undo.later;
    const checks = revision.lastSequence === lastSequence ? [] : this.all;
    for (const check of checks) await check.before?.(undo);
    const result = await write();
    for (const check of checks) await check.after?.(undo);
    return result;
  }
}
