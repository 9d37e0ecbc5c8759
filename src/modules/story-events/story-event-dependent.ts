import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import { assertUnused } from '../../core/records/in-use.js';
import {
  RecordDependent,
  type CharacterMerge,
  type PlaceMerge,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { restrictTo } from '../../domain/visibility.js';
import { distinctParticipants } from './participants.js';
import {
  STORY_EVENTS,
  type Participant,
  type StoryEventEvent,
  type StoryEventRecord,
} from './story-event.record.js';
import { StoryEventsRepository } from './story-events.repository.js';

/** Updates story events when a character or a place that they name is deleted or merged. */
@Injectable()
export class StoryEventDependent extends RecordDependent {
  constructor(private readonly storyEvents: StoryEventsRepository) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id, name }: RecordDeletion): Promise<void> {
    if (noun === 'place')
      assertUnused(name, STORY_EVENTS.name, await this.storyEvents.findByPlace(tx, id));
    if (noun !== 'character') return;
    await update(tx, await this.storyEvents.findByPerson(tx, id), ({ people }) => ({
      people: people.filter(({ character }) => character !== id),
    }));
  }

  async beforeMerge(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<void> {
    const redirect = (person: Participant): Participant =>
      person.character === from ? { ...restrictTo(person, secrecy), character: into } : person;
    await update(tx, await this.storyEvents.findByPerson(tx, from), ({ people }) => ({
      people: distinctParticipants(people.map(redirect)),
    }));
  }

  override async beforePlaceMerge(tx: WriteScope, { from, into }: PlaceMerge): Promise<void> {
    await update(tx, await this.storyEvents.findByPlace(tx, from), () => ({ placeId: into }));
  }
}

async function update(
  tx: WriteScope,
  events: readonly StoryEventRecord[],
  change: (event: StoryEventRecord) => Partial<StoryEventRecord>,
): Promise<void> {
  await tx.append(
    events.map((event): StoryEventEvent => ({
      type: 'story-event.updated',
      data: { ...event, ...change(event) },
    })),
  );
}
