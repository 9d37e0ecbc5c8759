/** A failure to start that the operator can fix. It is printed without a stack trace. */
export class StartupError extends Error {}
