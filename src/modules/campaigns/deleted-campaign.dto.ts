import { InputType, ObjectType } from '@nestjs/graphql';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { flag, slug, text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';

@Parameters()
export class DeleteCampaignQuery {
  @OptionalProperty(flag, {
    description:
      'Erases the campaign and its log at once and for good, even if it is deleted already.',
  })
  erase?: boolean;
}

@InputType()
export class RestoreCampaignInput {
  @OptionalProperty(slug, {
    description:
      "If left out, the slug that it had, with a number if that has been taken. In a tenant's campaign it ends in the start of the id.",
    example: 'highlander',
  })
  slug?: string;
}

@ObjectType({ description: 'A deleted campaign that can still be restored.' })
export class DeletedCampaign {
  @Property(uuid)
  id!: string;

  @Property(text(), { description: 'The one that it had.', example: 'highlander' })
  slug!: string;

  @Property(text(), { example: 'Highlander' })
  name!: string;

  @Property(text(), { example: '2026-03-07T21:30:00.000Z' })
  deletedAt!: string;

  @Property(text(), { description: 'It is erased then.', example: '2026-04-06T21:30:00.000Z' })
  restorableUntil!: string;
}

export const DeletedCampaignPage = pageType(DeletedCampaign);
