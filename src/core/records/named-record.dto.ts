import { InputType, ObjectType } from '@nestjs/graphql';
import type { Visibility } from '../../domain/visibility.js';
import { AnnotationsInput } from '../annotations/annotations.dto.js';
import { LinksProperty, type ProseLink } from '../prose/prose-link.dto.js';
import { KnownToInput, KnownToView } from '../visibility/known-to.dto.js';
import { OptionalProperty, Property } from '../api/fields/property.js';
import type { Reference } from '../api/fields/reference.js';
import { line, prose, slug, text, uuid, visibility } from '../api/fields/types.js';
import { TimestampedView } from './timestamps.dto.js';

/** The input fields that characters and places share. */
@InputType({ isAbstract: true })
export class RecordInput extends AnnotationsInput {
  @Property(line(), { example: 'Connor MacLeod' })
  name!: string;

  @OptionalProperty(slug, {
    description: 'Made from the name if left out, when the record is made or revealed.',
    example: 'connor',
  })
  slug?: string;

  @OptionalProperty(visibility)
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];

  @OptionalProperty(prose, { nullable: true })
  storytellerNotes?: string | null;
}

@ObjectType({ isAbstract: true })
export class RecordView extends TimestampedView {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'connor' })
  slug!: string;

  @Property(text(), { example: 'Connor MacLeod' })
  name!: string;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @Property(text(), { nullable: true, description: 'Null for anyone but a Storyteller.' })
  storytellerNotes!: string | null;

  @LinksProperty()
  links!: ProseLink[];
}
