import { CHARACTERS } from '../../modules/characters/character.record.js';
import { CHRONICLES } from '../../modules/chronicles/chronicle.record.js';
import { PLACES } from '../../modules/places/place.record.js';

/** The kinds of record that have a wiki page, in the order of the index. */
export const PAGE_KINDS = [CHARACTERS, PLACES, CHRONICLES] as const;
