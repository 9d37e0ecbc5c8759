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

/** The service's advice names its parameters. These are the same remedies in the page's words. */
const REWORDINGS: [RegExp, string][] = [
  [/with map=.*:visibility or map=.*?:ignore/, 'by matching that column, or leave it out'],
  [/with map=.*:victor, or else use map=.*?:ignore/, 'by matching it to Victor, or leave it out'],
  [/leave it out with map=.*?:ignore/, 'choose “Leave out” for it'],
  [/, as with map=.*?:ignore/, ', or choose “Leave out” for it'],
  [/name it with map=Header:\w+/, 'match it above'],
  [/choose one with map/, 'leave one out'],
  [/Map it to ignore/, 'Leave it out'],
  [/, or name its encoding, like .*utf-16/, ', or choose its alphabet here'],
  [/ with onError=skip/, ''],
  [/dateOrder=dmy or dateOrder=mdy/, 'the option “Dates such as 03/04/1985”'],
  [/(?:use|send|add) overwrite=true/, 'tick “Let the file overrule the archive”'],
  [
    /visibility=public and, if it is already stored, overwrite=true/,
    '“Who sees it” set to Everyone',
  ],
  [/use kind=mortal/, 'set “New characters are” to Mortal'],
  [/missing=create/, 'the option “Bring it back”'],
  [/blanks=clear/, 'the option “Clear what is stored”'],
  [/type=([a-z]+)(?:-([a-z]+))?/g, 'a sheet of $1 $2'],
  [/ ([.,])(?= |$)/g, '$1'],
];

export function toPageWords(detail: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), detail);
}
