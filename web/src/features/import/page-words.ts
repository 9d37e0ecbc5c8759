/**
 * The service's advice names its parameters. These are the same remedies in the page's words.
 * test/integrations/import-advice.e2e-spec.ts holds each pattern to a real message.
 */
export const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/with map=.*:visibility or map=.*?:ignore/s, 'by matching that column, or leave it out'],
  [/with map=.*:victor, or else use map=.*?:ignore/s, 'by matching it to Victor, or leave it out'],
  [/leave it out with map=.*?:ignore/s, 'choose “Leave out” for it'],
  [/, as with map=.*?:ignore/s, ', or choose “Leave out” for it'],
  [/name it with map=Header:\w+/, 'match it above'],
  [/, or choose one with map/, ' in the file'],
  [/Map it to ignore/, 'Leave it out'],
  [/name its encoding, like .*utf-16/, 'choose its alphabet here'],
  [/ with onError=skip/, ''],
  [/dateOrder=dmy or dateOrder=mdy/, 'the option “Dates such as 03/04/1985”'],
  [/(?:use|send|add) overwrite=true/, 'tick “Let the file overrule the archive”'],
  [/import with visibility=public/, 'set “Who sees it” to Everyone'],
  [/stored, overwrite=true/, 'stored, tick “Let the file overrule the archive”'],
  [/use kind=mortal for all who are new/, 'set “New characters are” to Mortal'],
  [/missing=create brings back/, 'the option “Bring it back” restores'],
  [/with type=beheadings,/, 'from a sheet of beheadings,'],
  [/type=beheadings or type=first-deaths/, 'a sheet of beheadings or of First Deaths'],
  [/ For a spreadsheet, give its type, as in type=characters\./, ''],
  [/Give the slug\.$/, 'Write the one that you mean as it is in the brackets.'],
];

export function toPageWords(detail: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), detail);
}
