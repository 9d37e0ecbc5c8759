const MENTION = /\{character:([0-9a-f-]{36})\}/g;

/**
 * A placeholder for a name in stored text. The name is filled in on reading, so that a verdict
 * follows a rename and names nobody whom the viewer may not see.
 */
export function mention(character: string): string {
  return `{character:${character}}`;
}

export function mentionedIn(text: string): string[] {
  return [...text.matchAll(MENTION)].flatMap(([, character]) => character ?? []);
}

export function withNames(text: string, nameOf: (character: string) => string | undefined): string {
  return text.replace(MENTION, (whole, character: string) => nameOf(character) ?? whole);
}
