/** The ways in which a command of the CLI can end. */
export const EXIT = {
  done: { code: 0, meaning: 'done, perhaps with warnings' },
  fault: { code: 1, meaning: 'a fault on this machine, such as a full disk' },
  usage: { code: 2, meaning: 'bad usage: an option, a path or the campaign is wrong' },
  refused: { code: 3, meaning: 'the file was refused, and nothing was stored' },
  skipped: { code: 4, meaning: 'some rows or pages were skipped, and the rest done' },
  service: { code: 5, meaning: 'the service cannot be reached, refuses the key, or failed' },
  wiki: { code: 6, meaning: 'the wiki cannot be reached, refuses the password, or failed' },
  interrupted: { code: 130, meaning: 'interrupted' },
};

export type Outcome = keyof typeof EXIT;

/** Ends a command with a message and an exit code, and no stack trace. */
export class CommandError extends Error {
  constructor(
    readonly outcome: Outcome,
    message: string,
  ) {
    super(message);
  }
}
