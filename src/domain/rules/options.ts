/** A campaign's settings for its ruleset. Each ruleset narrows the type to its own shape. */
export type Options = object;
