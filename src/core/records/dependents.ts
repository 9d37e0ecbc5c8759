import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { Visibility } from '../../domain/visibility.js';
import { findProviders } from '../../platform/find-providers.js';
import type { WriteScope } from '../auth/scope.js';
import type { Noun } from '../references/reference-map.js';

export interface RecordDeletion {
  readonly noun: Noun;
  readonly id: string;
  readonly name: string;
}

export interface CharacterMerge {
  readonly from: string;
  readonly into: string;
  /** Whatever was hidden only because `from` was hidden must become at least this secret. */
  readonly secrecy: Visibility;
}

/**
 * Keeps a module's records valid when a character or place that they name is deleted or merged.
 * Every provider that extends this class is called.
 */
export abstract class Dependent {
  /** Removes the references to a record that is about to be deleted, or refuses with `in-use`. */
  abstract release(tx: WriteScope, deletion: RecordDeletion): Promise<void>;
  /** Replaces each reference to the character `from` with a reference to `into`. */
  abstract follow(tx: WriteScope, merge: CharacterMerge): Promise<void>;
}

@Injectable()
export class Dependents {
  constructor(private readonly discovery: DiscoveryService) {}

  async release(tx: WriteScope, deletion: RecordDeletion): Promise<void> {
    for (const dependent of this.dependents) await dependent.release(tx, deletion);
  }

  async follow(tx: WriteScope, merge: CharacterMerge): Promise<void> {
    for (const dependent of this.dependents) await dependent.follow(tx, merge);
  }

  private get dependents(): Dependent[] {
    return findProviders(this.discovery, Dependent);
  }
}
