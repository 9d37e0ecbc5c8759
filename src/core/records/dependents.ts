import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { findProviders } from '../../platform/find-providers.js';
import type { Visibility } from '../../domain/visibility.js';
import type { Noun } from '../references/reference-resolver.js';
import type { WriteScope } from '../auth/scope.js';

export interface RecordDeletion {
  readonly noun: Noun;
  readonly id: string;
  readonly name: string;
}

export interface CharacterMerge {
  readonly from: string;
  readonly into: string;
  /** What was hidden only because `from` was must now be at least this secret by itself. */
  readonly secrecy: Visibility;
}

/** Keeps records that name characters or places. Any provider of this class is found and told. */
export abstract class Dependent {
  /** Lets go of a record that is about to be deleted, or refuses with `in-use`. */
  abstract release(tx: WriteScope, departure: RecordDeletion): Promise<void>;
  /** Names `into` wherever it named `from`, which is about to go. */
  abstract follow(tx: WriteScope, merger: CharacterMerge): Promise<void>;
}

@Injectable()
export class Dependents {
  constructor(private readonly discovery: DiscoveryService) {}

  async release(tx: WriteScope, departure: RecordDeletion): Promise<void> {
    for (const one of findProviders(this.discovery, Dependent)) await one.release(tx, departure);
  }

  async follow(tx: WriteScope, merger: CharacterMerge): Promise<void> {
    for (const one of findProviders(this.discovery, Dependent)) await one.follow(tx, merger);
  }
}
