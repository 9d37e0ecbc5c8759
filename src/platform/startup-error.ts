/** A failure to start that the operator can fix. It is printed without a stack trace. */
export class StartupError extends Error {}

export const SERVER = 'The database at DATABASE_URL';

export function toStartupError(subject: string, cause: unknown): StartupError {
  const { message, code } = cause as NodeJS.ErrnoException;
  return new StartupError(`${subject} cannot be used: ${message.trim() || code}`);
}
