import { toLabel } from '../../text/words';
import type { RowType } from './plan';

export const ROW_TYPES: Record<RowType, string> = {
  characters: 'A character',
  beheadings: 'A beheading',
  deaths: 'A death',
  'first-deaths': 'A First Death',
  teachers: 'A pupil and their teacher',
  places: 'A place',
  aliases: 'An alias',
  entries: 'An entry in a chronicle',
  relationships: 'A relationship',
  'story-events': 'A story event',
  groups: 'A group or its member',
};

export function columnLabel(name: string): string {
  return name === 'slug' ? 'Name in its address' : toLabel(name);
}
