/** Something that whoever runs the service can put right. It is shown without a stack. */
export class StartupError extends Error {}
