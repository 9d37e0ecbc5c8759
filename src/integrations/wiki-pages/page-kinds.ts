import { CHARACTERS } from '../../modules/characters/character.record.js';
import { CHRONICLES } from '../../modules/chronicles/chronicle.record.js';
import { GROUPS } from '../../modules/groups/group.record.js';
import { PLACES } from '../../modules/places/place.record.js';
import { STORY_EVENTS } from '../../modules/story-events/story-event.record.js';

// Apart from page-model.ts, so that the sync command does not load the entities and TypeORM.
/** The kinds of record that have a wiki page, in the order of the index. */
export const PAGE_KINDS = [CHARACTERS, PLACES, GROUPS, STORY_EVENTS, CHRONICLES] as const;
