import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { Secrecy, Visibility } from '../../domain/visibility.js';
import { findProviders } from '../../platform/find-providers.js';
import type { WriteScope } from '../auth/scope.js';
import type { ReferenceKind } from '../references/reference-map.js';

export interface RecordDeletion {
  readonly noun: ReferenceKind;
  readonly id: string;
  readonly name: string;
}

export interface CharacterMerge {
  readonly from: string;
  readonly into: string;
  /** Whatever was hidden only because `from` was hidden must be kept so, with `restrictTo`. */
  readonly secrecy: Secrecy;
}

export interface PlaceMerge {
  readonly from: string;
  readonly into: string;
}

export interface VisibilityChange {
  readonly id: string;
  readonly from: Visibility;
  readonly to: Visibility;
}

/**
 * Keeps a module's records valid when a record that they name is deleted, merged, hidden or revealed.
 * Every provider that extends this class is called.
 */
export abstract class RecordDependent {
  /** Removes the references to a record that is about to be deleted, or refuses with `in-use`. */
  abstract beforeDelete(tx: WriteScope, deletion: RecordDeletion): Promise<void>;
  /** Called before any `beforeMerge`, for what must read other modules' unchanged rows. Gives warnings. */
  prepareMerge?(tx: WriteScope, merge: CharacterMerge): Promise<string[]>;
  /** Replaces each reference to the character `from` with a reference to `into`. */
  abstract beforeMerge(tx: WriteScope, merge: CharacterMerge): Promise<void>;
  /**
   * Replaces each reference to the place `from` with a reference to `into`. Not called if someone
   * sees `into` who did not see `from`: records then keep the old id, which `ReferenceResolver` and
   * `selectPlacesWithin` follow only for those who saw it.
   */
  beforePlaceMerge?(tx: WriteScope, merge: PlaceMerge): Promise<void>;
  /** Updates the slugs of the records that are hidden or revealed along with a character. */
  beforeVisibilityChange?(tx: WriteScope, change: VisibilityChange): Promise<void>;
}

/**
 * Rewrites what may name a character in any kind of record. Every provider that extends this class
 * is called once the character is gone, and so after each `RecordDependent` has made its changes.
 */
export abstract class CharacterRemovalObserver {
  abstract afterDelete(tx: WriteScope, id: string): Promise<void>;
  /** Gives warnings for the reply. */
  abstract afterMerge(tx: WriteScope, merge: CharacterMerge): Promise<string[]>;
}

@Injectable()
export class RecordDependents {
  constructor(private readonly discovery: DiscoveryService) {}

  async beforeDelete(tx: WriteScope, deletion: RecordDeletion): Promise<void> {
    for (const dependent of this.dependents) await dependent.beforeDelete(tx, deletion);
  }

  /** Gives warnings for the reply. */
  async beforeMerge(tx: WriteScope, merge: CharacterMerge): Promise<string[]> {
    const warnings: string[] = [];
    for (const dependent of this.dependents)
      warnings.push(...((await dependent.prepareMerge?.(tx, merge)) ?? []));
    for (const dependent of this.dependents) await dependent.beforeMerge(tx, merge);
    return warnings;
  }

  async beforePlaceMerge(tx: WriteScope, merge: PlaceMerge): Promise<void> {
    for (const dependent of this.dependents) await dependent.beforePlaceMerge?.(tx, merge);
  }

  async beforeVisibilityChange(tx: WriteScope, change: VisibilityChange): Promise<void> {
    for (const dependent of this.dependents) await dependent.beforeVisibilityChange?.(tx, change);
  }

  async afterCharacterDelete(tx: WriteScope, id: string): Promise<void> {
    for (const observer of this.observers) await observer.afterDelete(tx, id);
  }

  async afterMerge(tx: WriteScope, merge: CharacterMerge): Promise<string[]> {
    const warnings: string[] = [];
    for (const observer of this.observers) warnings.push(...(await observer.afterMerge(tx, merge)));
    return warnings;
  }

  private get observers(): CharacterRemovalObserver[] {
    return findProviders(this.discovery, CharacterRemovalObserver);
  }

  private get dependents(): RecordDependent[] {
    return findProviders(this.discovery, RecordDependent);
  }
}
