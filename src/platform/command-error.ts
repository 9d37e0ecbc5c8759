/** How a command of the CLI ended. Each outcome has an exit code. */
export type Outcome =
  'done' | 'fault' | 'usage' | 'refused' | 'skipped' | 'service' | 'wiki' | 'interrupted';

/** Ends a command with a message and an exit code, and no stack trace. */
export class CommandError extends Error {
  constructor(
    readonly outcome: Outcome,
    message: string,
  ) {
    super(message);
  }
}
