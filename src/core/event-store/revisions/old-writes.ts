import { difference, intersection, sumBy } from 'es-toolkit';
import type { StoredEvent } from '../event.js';

/*
 * Release 0.1.0 took the time anew each time a write added events, so one write can have several
 * times, and a script's next request can follow as closely. These rules therefore go by what that
 * release's writes were made of. Revisions' ids follow from them, so they must never change.
 */

/** Where the events cannot tell one write from two, the most time between the parts of one. */
const MAX_PAUSE_MS = 1000;

/** The fields that the rules read, of any type of event. */
interface OldData {
  readonly id: string;
  readonly deed?: {
    readonly place?: string | null;
    readonly facts?: { readonly kind: string; readonly character?: string; readonly fought?: true };
  };
  readonly standing?: { readonly bout: { readonly ending: unknown } } | null;
  readonly authorId?: string | null;
  readonly mentions?: readonly { readonly character: string }[];
  readonly watchers?: readonly { readonly character: string }[];
}

/** Consecutive events that one write certainly made together. */
export class OldEventRun {
  readonly firstSequence: number;
  readonly time: number;
  readonly author: string;
  /** The places of the deeds that it recorded. */
  readonly places = new Set<string>();
  /** The characters whom every one of its events took out of a chronicle or an entry. */
  dropped: readonly string[] | undefined;
  /** Whether it has the last blow of a duel, or what a duel did to a fighter. */
  decidesDuel = false;
  private readonly family: string;
  private readonly ids = new Map<string, string[]>();

  constructor(first: StoredEvent) {
    this.firstSequence = first.sequence;
    this.time = first.recordedAt.getTime();
    this.author = first.author;
    this.family = familyOf(first);
  }

  takes(event: StoredEvent): boolean {
    const { author, recordedAt } = event;
    return (
      author === this.author &&
      recordedAt.getTime() === this.time &&
      familyOf(event) === this.family
    );
  }

  /** `named` has the characters that each chronicle and entry names so far, and is kept current. */
  add({ type, data }: StoredEvent, named: Map<string, readonly string[]>): void {
    const { id, deed, standing, authorId, mentions, watchers } = data as OldData;
    const facts = deed?.facts;
    const key = facts ? type.replace('deed', facts.kind) : type;
    const ids = this.ids.get(key) ?? [];
    ids.push(facts?.character ?? id);
    this.ids.set(key, ids);
    if (type === 'deed.recorded' && deed?.place) this.places.add(deed.place);
    this.decidesDuel ||= Boolean(
      standing?.bout.ending ?? (type === 'deed.recorded' && facts?.fought),
    );

    const links = mentions ?? watchers;
    const people = [...(links ?? []).map(({ character }) => character), authorId ?? ''];
    const dropped = links ? difference(named.get(id) ?? [], people) : [];
    this.dropped = intersection(this.dropped ?? dropped, dropped);
    if (links) named.set(id, people);
  }

  /** The ids in its events of these types. A deed's type starts with its kind, and its id is its character's. */
  idsOf(...types: string[]): string[] {
    return types.flatMap((type) => this.ids.get(type) ?? []);
  }

  has(type: string): boolean {
    return this.ids.has(type);
  }

  hasOnly(type: string): boolean {
    return this.ids.size === 1 && this.has(type);
  }
}

export type OldWrite = [first: OldEventRun, ...rest: OldEventRun[]];

/** Whether `next` belongs to the same write as the runs just before it. */
export function continuesWrite(write: OldWrite, next: OldEventRun): boolean {
  const last = write.at(-1) as OldEventRun;
  if (last.author !== next.author) return false;
  if (last.time === next.time || isUnfinished(write)) return true;
  // A report is confirmed after its beheading is recorded, and a duel lands after its last exchange.
  if (next.has('report.confirmed') || next.has('duel.ended')) return true;
  if (next.has('adjustment.recorded') && next.decidesDuel) return true;
  // Every other write that has several runs starts with records, and ends with the timeline.
  if (write.length > 1 || last.has('character.deleted')) return false;
  const follows = next.time - last.time <= MAX_PAUSE_MS;
  const [removed] = next.idsOf('birth.retracted');
  if (removed) return follows && (last.dropped?.includes(removed) ?? false);
  const born = next.idsOf('birth.recorded', 'birth.amended');
  if (intersection(born, last.idsOf('character.created', 'character.updated')).length > 0)
    return true;
  return follows && (changesFirstDeath(last, next) || importsAtNewPlaces(last, next));
}

export function isImport(write: OldWrite): boolean {
  const types = [
    'character.created',
    'place.created',
    'chronicle.created',
    'entry.created',
    'beheading.recorded',
  ];
  return sumBy(write, (run) => run.idsOf(...types).length) > 1;
}

/** A deletion or a merge starts with the character's birth, and a duel's outcome with its last blow. */
function isUnfinished(write: OldWrite): boolean {
  const has = (type: string): boolean => write.some((run) => run.has(type));
  if (has('birth.retracted') && !has('character.deleted')) return true;
  return write.some(({ decidesDuel }) => decidesDuel) && !has('duel.ended');
}

function changesFirstDeath(records: OldEventRun, deeds: OldEventRun): boolean {
  const dead = deeds.idsOf('first-death.recorded', 'first-death.amended', 'first-death.retracted');
  return intersection(dead, records.idsOf('character.updated')).length > 0;
}

function importsAtNewPlaces(records: OldEventRun, deeds: OldEventRun): boolean {
  const made = records.idsOf('place.created');
  const isBulk = made.length > 1 || deeds.idsOf('beheading.recorded').length > 1;
  return isBulk && records.hasOnly('place.created') && made.every((id) => deeds.places.has(id));
}

function familyOf({ type }: StoredEvent): string {
  if (/^(deed|quickening)\./.test(type)) return 'timeline';
  return /^(duel|report)\./.exec(type)?.[1] ?? 'records';
}
