import { ObjectType } from '@nestjs/graphql';
import { nested } from '../../core/api/fields/containers.js';
import { DateView, dateOutput } from '../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrExternalName, idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { choice, flag, largeInteger, line, text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { DatedQuery } from '../../core/api/paging/page.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { ACCOUNTS, type AccountKind } from '../../domain/rules/verdict.js';

export const accountKind = choice('AccountKind', ACCOUNTS);

@ObjectType()
export class Account {
  @Property(accountKind)
  account!: AccountKind;

  @Property(characterReference, { nullable: true })
  character!: Reference | null;
}

@ObjectType()
class Amount {
  @Property(text(), { example: 'essence' })
  pool!: string;

  @Property(largeInteger, { example: 2 })
  amount!: number;
}

@ObjectType({ description: 'Quickening that moved between two accounts.' })
export class Transfer {
  @Property(uuid)
  id!: string;

  @Property(nested(() => Account))
  from!: Account;

  @Property(nested(() => Account))
  to!: Account;

  @Property(nested(() => Amount))
  given!: Amount;

  @Property(nested(() => Amount))
  received!: Amount;

  @Property(text(), { example: 'beheading' })
  reason!: string;

  @Property(uuid, { nullable: true, description: "The deed's id. Null for a starting sheet." })
  deed!: string | null;

  @Property(dateOutput)
  date!: DateView;

  @Property(flag, { description: 'False for a reversal, and for what it reversed.' })
  inForce!: boolean;

  @Property(uuid, { nullable: true, description: 'The transfer that this one undoes.' })
  reverses!: string | null;
}

@Parameters()
export class TransferQuery extends DatedQuery {
  @OptionalProperty(flag, {
    description: 'Adds reversed transfers and their reversals, by entry. For Storytellers.',
  })
  history?: boolean;

  @OptionalProperty(idOrSlug, { description: 'To or from this character.' })
  character?: string;

  @OptionalProperty(accountKind, { description: 'To or from this kind of account.' })
  account?: AccountKind;

  @OptionalProperty(idOrExternalName)
  deed?: string;

  @OptionalProperty(line())
  pool?: string;
}

export const TransferPage = pageType(Transfer);
