import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../../core/api/fields/containers.js';
import { DateView, dateOutput } from '../../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../../core/api/fields/property.js';
import { idOrExternalName, idOrSlug, Reference } from '../../../core/api/fields/reference.js';
import { choice, flag, integer, text, uuid, visibility } from '../../../core/api/fields/types.js';
import { pageType } from '../../../core/api/paging/page-type.js';
import { DatedRecordQuery } from '../../../core/records/record-filters.dto.js';
import { TimestampedView } from '../../../core/records/timestamps.dto.js';
import { characterReference, placeReference } from '../../../core/references/reference-fields.js';
import { KnownToView } from '../../../core/visibility/known-to.dto.js';
import { UncertainProperty } from '../../../core/records/timing.dto.js';
import type { Stakes } from '../../../domain/rules/duelling/swordplay.js';
import type { Visibility } from '../../../domain/visibility.js';
import { Beheading } from '../../beheadings/beheading.dto.js';
import { Breach } from '../../deeds/dto/verdict.dto.js';
import { DUEL_STATUSES, type DuelStatus } from '../duel-status.js';
import { OUTCOMES, type Outcome } from '../duel.events.js';
import { Exchange } from './exchange.dto.js';
import { AwaitedMove, AwaitedRoll, Fighter } from './fighter.dto.js';
import { Passage } from './passage.dto.js';
import { stakes } from './stakes.js';

const status = choice('DuelStatus', DUEL_STATUSES);

@Parameters()
export class DuelQuery extends DatedRecordQuery {
  @OptionalProperty(status)
  status?: DuelStatus;

  @OptionalProperty(idOrSlug, { description: 'Gives the duels that they fought in.' })
  character?: string;

  @OptionalProperty(idOrSlug, { description: 'Gives the duels fought there, or within it.' })
  place?: string;

  @OptionalProperty(idOrExternalName, {
    description: 'Gives the duel that ended in this beheading.',
  })
  beheading?: string;
}

@ObjectType()
export class Duel extends TimestampedView {
  @Property(uuid)
  id!: string;

  @Property(status)
  status!: DuelStatus;

  @Property(characterReference, {
    nullable: true,
    description: 'Who made the challenge. Null once it is accepted.',
  })
  challenger!: Reference | null;

  @Property(integer(), { example: 1 })
  round!: number;

  @Property(dateOutput)
  date!: DateView;

  @Property(placeReference, { nullable: true, description: 'Where the fight is now, or ended.' })
  place!: Reference | null;

  @Property(flag)
  holyGround!: boolean;

  @Property(manyOf(characterReference), { description: 'The two who began the duel.' })
  combatants!: Reference[];

  @Property(stakes)
  stakes!: Stakes;

  @Property(flag, { description: 'True if the service referees each blow, and not the table.' })
  refereed!: boolean;

  @Property(manyOf(characterReference), { description: 'The fighters whom the server plays.' })
  auto!: Reference[];

  @Property(manyOf(characterReference), {
    description: 'The fighters who are asked for their dice.',
  })
  ownDice!: Reference[];

  @Property(manyOf(nested(() => Fighter)), { description: 'The combatants, then whoever joined.' })
  fighters!: Fighter[];

  @Property(manyOf(nested(() => AwaitedMove)))
  awaiting!: AwaitedMove[];

  @Property(nested(() => AwaitedRoll), {
    nullable: true,
    description: 'While a roll is awaited, no move is.',
  })
  awaitedRoll!: AwaitedRoll | null;

  @Property(manyOf(nested(() => Exchange)))
  exchanges!: Exchange[];

  @Property(manyOf(nested(() => Passage)), {
    description: 'The exchanges, as they are read aloud.',
  })
  story!: Passage[];

  @Property(manyOf(nested(() => Breach)), { description: 'They stay, however the duel ends.' })
  breaches!: readonly Breach[];

  @Property(choice('DuelOutcome', OUTCOMES), {
    nullable: true,
    description: 'Null until it ends.',
  })
  outcome!: Outcome | null;

  @Property(characterReference, {
    nullable: true,
    description: 'Null while it is open, and if it ended with no winner.',
  })
  winner!: Reference | null;

  @Property(characterReference, { nullable: true, description: 'Whom the winner beat.' })
  loser!: Reference | null;

  @Property(nested(() => Beheading), {
    nullable: true,
    description: 'In its current form. Null if nobody was beheaded, or if it has been retracted.',
  })
  beheading!: Beheading | null;

  @Property(manyOf(uuid), {
    description: 'The deeds that hold its wounds and spending, if you may read them.',
  })
  adjustments!: readonly string[];

  @Property(manyOf(text()), {
    description:
      'For a Storyteller: where the duel no longer matches the timeline, or that it is a plan. In the reply to the write that ends it: the continuity problems that its beheading caused.',
  })
  warnings!: readonly string[];

  @Property(text(), {
    nullable: true,
    description: 'Null in a challenge, and for anyone but a Storyteller.',
  })
  seed!: string | null;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @UncertainProperty()
  uncertain?: boolean;
}

export const DuelPage = pageType(Duel);
