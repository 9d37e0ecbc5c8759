import { sortBy } from 'es-toolkit';
import { LIMITS } from '../../../platform/limits.js';
import { RECORD_NAMES, type RecordName } from '../../records/record-tables.js';
import type { StoredEvent } from '../event.js';

/** What an event is about, and the first part of its type: a record, or the campaign's settings. */
export type Subject = RecordName | 'campaign';
export const SUBJECTS: readonly Subject[] = [...RECORD_NAMES, 'campaign'];

export type Action = 'created' | 'updated' | 'deleted' | 'rejudged';

/** What the outline needs of an event. */
export interface EventSketch {
  readonly sequence: number;
  readonly type: string;
  readonly id: string;
  /** Null unless the event has the facts of a deed. */
  readonly deedKind: string | null;
}

/** The records of one type to which a revision did the same. */
export interface OutlineGroup {
  readonly subject: Subject;
  /** The subject or, for a deed that was written, its kind. */
  readonly type: string;
  readonly action: Action;
  readonly count: number;
  /** The first few. All groups together have at most `LIMITS.revisionRecords`. */
  readonly ids: readonly string[];
}

type Group = Omit<OutlineGroup, 'count' | 'ids'> & { readonly ids: Set<string> };

const ACTIONS: Partial<Record<string, Action>> = {
  created: 'created',
  recorded: 'created',
  filed: 'created',
  opened: 'created',
  challenged: 'created',
  deleted: 'deleted',
  retracted: 'deleted',
  rejudged: 'rejudged',
};

/** What a write was asked to do comes before what it did in consequence. */
const PRECEDENCE = [
  /^(?!deed).* deleted/,
  /^(?!deed).* created/,
  /^character/,
  /^deed deleted/,
  /^(?!deed|campaign)/,
  /^deed created/,
  /^deed updated/,
  /^campaign/,
  /^deed rejudged/,
];

/** Counts the records that a revision changed, so that the history need not read its events. */
export class RevisionOutline {
  private sketches: EventSketch[] = [];
  private readonly groups = new Map<string, Group>();
  private readonly groupOfRecord = new Map<string, Group>();

  add(sketch: EventSketch): void {
    const { id, deedKind } = sketch;
    const [subject, verb] = sketch.type.split('.') as [Subject, string];
    const before = this.groupOfRecord.get(id);
    const action = ACTIONS[verb] ?? 'updated';
    this.sketches.push(sketch);
    if (before && action === 'rejudged') return;
    if (before?.action === 'created' && action !== 'deleted') return;
    const type = deedKind ?? subject;
    const key = `${type} ${action}`;
    const group = this.groups.get(key) ?? { subject, type, action, ids: new Set() };
    if (group === before) return;
    before?.ids.delete(id);
    group.ids.add(id);
    this.groups.set(key, group);
    this.groupOfRecord.set(id, group);
  }

  /** Forgets the events from this one on, which were rolled back. */
  forgetFrom(sequence: number): void {
    if ((this.sketches.at(-1)?.sequence ?? 0) < sequence) return;
    const kept = this.sketches.filter((sketch) => sketch.sequence < sequence);
    this.sketches = [];
    this.groups.clear();
    this.groupOfRecord.clear();
    for (const sketch of kept) this.add(sketch);
  }

  toGroups(): OutlineGroup[] {
    const groups = [...this.groups.values()].filter(({ ids }) => ids.size > 0);
    const sorted = sortBy(groups, [
      ({ subject, action }): number =>
        PRECEDENCE.findIndex((is) => is.test(`${subject} ${action}`)),
      ({ subject }): number => SUBJECTS.indexOf(subject),
    ]);
    let room: number = LIMITS.revisionRecords;
    return sorted.map(({ subject, type, action, ids: all }) => {
      const ids: string[] = [];
      for (const id of all) {
        if (ids.length === room) break;
        ids.push(id);
      }
      room -= ids.length;
      return { subject, type, action, count: all.size, ids };
    });
  }
}

interface SketchedData {
  readonly id?: string;
  readonly deed?: { readonly facts?: { readonly kind: string } };
  readonly judged?: { readonly parts: readonly { readonly characterId: string }[] };
}

/**
 * Gives undefined for an event that changes no record: a transfer, an image, a birth, or a deed that
 * only moved. `changesRecord` in revisions.sql.ts is the same test in SQL.
 */
export function toSketch(event: StoredEvent): EventSketch | undefined {
  const { sequence, type, campaignId } = event;
  if (type === 'deed.moved' || !SUBJECTS.some((subject) => type.startsWith(`${subject}.`)))
    return undefined;
  const { id = campaignId, deed, judged } = event.data as SketchedData;
  const deedKind = deed?.facts?.kind ?? null;
  // A birth has its character's id.
  const isBirth = deedKind === 'birth' || judged?.parts[0]?.characterId === id;
  return isBirth ? undefined : { sequence, type, id, deedKind };
}
