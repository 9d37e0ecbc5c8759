/** What a rule says, in words for the table. */
export interface RuleText {
  readonly title: string;
  readonly text: string;
  /** More of the text, which the rulebook hides from players. */
  readonly secretText?: string;
}

/** By the id that steps cite. */
export type RuleTexts = Readonly<Record<string, RuleText>>;
