import { ObjectType } from '@nestjs/graphql';
import { json, manyOf, nested } from '../../core/api/fields/containers.js';
import { Property } from '../../core/api/fields/property.js';
import { flag, integer, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { sheetOutput } from './ruleset-fields.js';

const SECRET = {
  description: 'True if the rulebook keeps it from players, whose keys do not get it.',
};

@ObjectType()
class Credits {
  @Property(text(), { nullable: true, example: 'The Quickened' })
  rulebook!: string | null;

  @Property(text(), { nullable: true, example: 'Douglas Yee' })
  author!: string | null;

  @Property(text(), { nullable: true, example: 'World of Darkness' })
  hostSystem!: string | null;
}

@ObjectType({ description: 'What a rule that a step may cite says.' })
export class RuleText {
  @Property(text(), { example: 'Q5' })
  rule!: string;

  @Property(text(), { example: 'The Kill' })
  title!: string;

  @Property(text())
  text!: string;

  @Property(text(), {
    nullable: true,
    description: "More of the text, which a player's key does not get.",
  })
  secretText!: string | null;

  @Property(flag, { description: 'True if it holds under every ruleset.' })
  common!: boolean;
}

@ObjectType({ description: 'Our decision where a rulebook is silent or contradicts itself.' })
class Ruling {
  @Property(text(), { example: 'Q5' })
  rule!: string;

  @Property(text())
  text!: string;

  @Property(flag, SECRET)
  secret!: boolean;
}

@ObjectType({ description: 'An action or a question.' })
export class Offer {
  @Property(text(), { example: 'recover' })
  type!: string;

  @Property(text(), { example: 'Q3' })
  rule!: string;

  @Property(text())
  summary!: string;

  @Property(flag)
  storytellerOnly!: boolean;

  @Property(flag, SECRET)
  secret!: boolean;

  @Property(manyOf(text()), {
    description: 'The fields of its input that only a Storyteller may give.',
    example: [],
  })
  storytellerFields!: readonly string[];

  @Property(flag, { description: 'True for an action that a pre-immortal may take too.' })
  beforeFirstDeath!: boolean;

  @Property(json, { description: 'The JSON Schema of its input.' })
  inputSchema!: object;
}

@ObjectType({ description: 'A move that a duel may offer.' })
class MoveOffer {
  @Property(text(), { example: 'wound' })
  move!: string;

  @Property(text(), { example: 'Wound' })
  title!: string;

  @Property(text())
  summary!: string;

  @Property(flag)
  storytellerOnly!: boolean;

  @Property(json, { description: 'The JSON Schema of the `details` that this move takes.' })
  detailsSchema!: object;
}

@ObjectType({ description: 'How duels are fought.' })
export class Swordplay {
  @Property(flag, {
    description: 'True if the service referees each blow, and false if the table fights.',
  })
  refereed!: boolean;

  @Property(flag, {
    description: 'True if the server can make moves: for `auto`, `/resolve` and odds.',
  })
  playable!: boolean;

  @Property(text(), { example: 'Q7' })
  rule!: string;

  @Property(manyOf(nested(() => MoveOffer)))
  moves!: readonly MoveOffer[];

  @Property(json, { description: "Each roll's name, and what it is for." })
  rolls!: object;

  @Property(json, { description: "The JSON Schema of a move's `details`." })
  detailsSchema!: object;
}

@ObjectType()
export class Ruleset {
  @Property(text(), { example: 'quickened' })
  id!: string;

  @Property(text(), { example: 'The Quickened' })
  name!: string;

  @Property(integer(), { description: 'It rises whenever a deed would get another verdict.' })
  version!: number;

  @Property(text())
  summary!: string;

  @Property(nested(() => Credits))
  credits!: Credits;

  @Property(json, {
    description: "The JSON Schema of a campaign's `options`, with their defaults.",
  })
  options!: object;

  @Property(manyOf(nested(() => RuleText)))
  rules!: readonly RuleText[];

  @Property(json, {
    description: 'What to call a key or a value on screen, for those that do not read well.',
  })
  labels!: object;

  @Property(manyOf(nested(() => Ruling)))
  rulings!: readonly Ruling[];

  @Property(manyOf(nested(() => Offer)))
  actions!: readonly Offer[];

  @Property(manyOf(nested(() => Offer)))
  questions!: readonly Offer[];

  @Property(nested(() => Swordplay))
  swordplay!: Swordplay;

  @Property(manyOf(nested(() => Swordplay)), {
    description:
      "Every way to fight, of which a duel's `refereed` chooses one. `swordplay` is the default.",
  })
  swordplays!: readonly Swordplay[];

  @Property(json, { description: "The JSON Schema of a beheading's `choices`." })
  choices!: object;

  @Property(json, {
    description:
      "Each roll's name, and what it is for. In a name, `<slug>`, `<n>` and `<name>` vary.",
  })
  rolls!: object;

  @Property(json, { description: "The rulebook's tables, by name." })
  tables!: object;

  @Property(manyOf(text()), {
    description: "Which of them a player's key does not get.",
    example: [],
  })
  secretTables!: readonly string[];

  @Property(manyOf(text()), { example: ['permanent', 'temporary'] })
  pools!: readonly string[];

  @Property(json, { description: 'The JSON Schema of a sheet, as it may be typed in.' })
  sheetSchema!: object;

  @Property(sheetOutput, { description: 'The sheet that fills whatever is left out.' })
  averageImmortal!: object;
}

export const RulesetPage = pageType(Ruleset);
