import type { Reference } from '../../core/api/fields/reference.js';
import type { MemberRecord } from './group.record.js';

export type MembershipFacts = Omit<MemberRecord, 'character'>;

/** A membership as a group's reply reads it. */
export type MemberRow = MembershipFacts & { readonly character: Reference };

/** A membership as a character's reply reads it. */
export type MembershipRow = MembershipFacts & { readonly group: Reference };
