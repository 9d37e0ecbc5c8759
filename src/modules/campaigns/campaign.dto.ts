import { InputType, ObjectType } from '@nestjs/graphql';
import { fieldName } from '../../core/annotations/field-types.js';
import { listOf, manyOf } from '../../core/api/fields/containers.js';
import { DateView, dateOutput, dateInput } from '../../core/api/fields/date.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { choice, flag, line, slug, text, uuid } from '../../core/api/fields/types.js';
import { SameInEveryView } from '../../core/api/graphql/cache-keys.js';
import { WithEtag } from '../../core/api/http/etag.js';
import { pageType } from '../../core/api/paging/page-type.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { ENFORCEMENTS, type Enforcement } from '../../domain/rules/three-rules.js';
import { rulesetOptions } from '../rulesets/ruleset-fields.js';

const enforcement = choice('Enforcement', ENFORCEMENTS);
const SECRET_FIELDS = 'The names of the `fields` that only a Storyteller reads.';
const PRESENT = 'When a deed with no date happens. Null for the day of entry.';

@InputType()
export class CampaignInput {
  @Property(line(), { example: 'Highlander' })
  name!: string;

  @OptionalProperty(slug, {
    description:
      "In a tenant's campaign the start of its id is added, unless the admin key sends it.",
    example: 'highlander',
  })
  slug?: string;

  @Property(line(), { description: 'It cannot be changed later.', example: 'narrative' })
  ruleset!: string;

  @OptionalProperty(rulesetOptions, {
    description: "The ruleset's. They freeze at the first beheading.",
  })
  options?: JsonObject;

  @OptionalProperty(enforcement, { description: '`strict` refuses what breaks a Rule.' })
  enforcement?: Enforcement;

  @OptionalProperty(flag, { description: 'Whether it can be read without a key.' })
  public?: boolean;

  @OptionalProperty(flag, { description: 'Whether every reader sees sheets and verdicts.' })
  openSheets?: boolean;

  @OptionalProperty(listOf(fieldName), { description: SECRET_FIELDS, example: ['Weakness'] })
  secretFields?: string[];

  @OptionalProperty(dateInput, { nullable: true, description: PRESENT })
  present?: StoryDate | null;
}

@InputType()
export class CampaignPatch extends PartialOf(CampaignInput) {}

@ObjectType()
@SameInEveryView()
export class Campaign extends WithEtag {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'highlander' })
  slug!: string;

  @Property(text(), { example: 'Highlander' })
  name!: string;

  @Property(text(), { example: 'narrative' })
  ruleset!: string;

  @Property(rulesetOptions)
  options!: object;

  @Property(enforcement)
  enforcement!: Enforcement;

  @Property(flag)
  public!: boolean;

  @Property(flag)
  openSheets!: boolean;

  @Property(manyOf(text()), { description: `${SECRET_FIELDS} Empty for anyone else.` })
  secretFields!: readonly string[];

  @Property(dateOutput, { nullable: true, description: PRESENT })
  present!: DateView | null;

  @Property(text(), { example: '2026-03-07T21:30:00.000Z' })
  createdAt!: string;
}

export const CampaignPage = pageType(Campaign);
