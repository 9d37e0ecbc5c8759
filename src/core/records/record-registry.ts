import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { findProviders } from '../../platform/find-providers.js';
import type { Scope } from '../auth/scope.js';
import type { RecordName } from './record-tables.js';

/** A record as the API gives it. */
export interface RecordReply {
  readonly id: string;
  readonly slug?: string;
}

/**
 * Reads one kind of record exactly as its own routes do, so that feeds and the archive need no
 * rules about secrets. Every provider that extends this class is found by `RecordRegistry`.
 */
export abstract class RecordReader<Reply extends RecordReply = RecordReply> {
  abstract readonly recordName: RecordName;

  /** Gives the records that the viewer sees among these ids, in any order. */
  abstract findByIds(scope: Scope, ids: readonly string[]): Promise<Reply[]>;

  /** The values that other records' replies copy from this reply, such as its slug and name. */
  copiedValues?(reply: Reply): unknown[];
}

@Injectable()
export class RecordRegistry {
  private readers?: RecordReader[];

  constructor(private readonly discovery: DiscoveryService) {}

  reader(name: RecordName): RecordReader {
    this.readers ??= findProviders<RecordReader>(this.discovery, RecordReader);
    const reader = this.readers.find(({ recordName }) => recordName === name);
    if (!reader) throw new Error(`No RecordReader is provided for ${name}.`);
    return reader;
  }
}
