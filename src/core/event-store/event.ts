import type { EventEntity } from './entities/event.entity.js';

export interface NewEvent {
  /** `<subject>.<what happened>`; the subject picks the projection. */
  readonly type: string;
  readonly data: object;
}

export type StoredEvent<Event extends NewEvent = NewEvent> = Event &
  Omit<EventEntity, 'type' | 'data'>;

export type Upgrade = (event: NewEvent) => NewEvent;

/** The first turns an event of version 1 into version 2, and so on. Stored events never change. */
const UPGRADES: readonly Upgrade[] = [];

export const EVENT_VERSION = UPGRADES.length + 1;

/** An event of any earlier version, as this release would have written it. */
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
