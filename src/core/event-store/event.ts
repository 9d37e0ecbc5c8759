import type { EventEntity } from './entities/event.entity.js';
import { toVersion2 } from './upgrades/to-version-2.js';

export interface NewEvent {
  /** `<subject>.<what happened>`. The subject selects the projections. */
  readonly type: string;
  readonly data: object;
}

export type StoredEvent<Event extends NewEvent = NewEvent> = Event &
  Omit<EventEntity, 'type' | 'data'>;

/** Matches the type of an event after which its subject has no state. */
export const REMOVAL = /\.(deleted|retracted|redone)$/;

export type Upgrade = (event: NewEvent) => NewEvent;

/** Upgrades are applied on reading: the first turns version 1 into version 2, and so on. */
const UPGRADES: readonly Upgrade[] = [({ type, data }) => ({ type, data: toVersion2(type, data) })];

export const EVENT_VERSION = UPGRADES.length + 1;

/** Converts an event of an earlier version to the shape that this release writes. */
export function upgradeEvent(stored: StoredEvent, upgrades = UPGRADES): StoredEvent {
  const version = upgrades.length + 1;
  if (stored.version > version) {
    throw new Error(`Event ${stored.sequence} was written by a newer release of Quickening.`);
  }
  const event = upgrades
    .slice(stored.version - 1)
    .reduce<NewEvent>((older, upgrade) => upgrade(older), stored);
  return { ...stored, type: event.type, data: event.data, version };
}
