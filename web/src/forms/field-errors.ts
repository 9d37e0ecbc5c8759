import type { Schemas } from '../api/types';

/** Messages by the path of their field, such as `aliases.0.from`. */
export type FieldErrors = Record<string, string>;

/** A refusal that the app makes itself, without asking the service. */
export class InvalidFields extends Error {
  readonly errors: FieldErrors;

  constructor(errors: FieldErrors) {
    super('Some fields need your attention.');
    this.errors = errors;
  }
}

/** A ruleset's schemas are checked by zod, whose messages are written for programmers. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^Too big: expected \w+ to be <=(\S+)\.$/, 'This may be at most $1.'],
  [/^Too small: expected \w+ to be >=(\S+)\.$/, 'This must be at least $1.'],
  [/^Too big: expected array to have <=(\d+) items\.$/, 'Give at most $1.'],
  [/^Too small: expected array to have >=(\d+) items\.$/, 'Give at least $1.'],
  [
    /^Too big: expected string to have <=(\d+) characters\.$/,
    'This may have at most $1 characters.',
  ],
  [/^Invalid input: expected \w+, received null\.$/, 'Fill this in.'],
  [/^Invalid option: expected one of .*/, 'Choose one.'],
  [/send insist: true/, 'tick “Keep my spelling”'],
];

export function toPlainWords(message: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}

export function toFieldErrors(errors: readonly Schemas['FieldError'][]): FieldErrors {
  return Object.fromEntries(
    errors.map(({ pointer, detail }) => {
      const parts = pointer.split('/').slice(1);
      const names = parts.map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
      // The service starts many messages with the field's name in the API, which a user never sees.
      const subject = `${names.at(-1)} `;
      const message = detail.startsWith(subject) ? `This ${detail.slice(subject.length)}` : detail;
      return [names.join('.'), toPlainWords(message)];
    }),
  );
}

/** Whether `path` is the field or a part of it. */
export function isWithin(path: string, field: string): boolean {
  return path === field || path.startsWith(`${field}.`);
}
