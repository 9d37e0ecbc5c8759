import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../api/fields/containers.js';
import { Property } from '../api/fields/property.js';
import { integer, text, uuid } from '../api/fields/types.js';
import type { RecordName } from '../records/record-tables.js';

@ObjectType({ description: 'A [[link]] in a text of the reply, and the record that it leads to.' })
export class ProseLink {
  @Property(text(), { description: 'The field that has the link.', example: 'biography' })
  field!: string;

  @Property(integer(), { description: 'The offset of its `[[`, in UTF-16 code units.', example: 0 })
  start!: number;

  @Property(integer(), { description: 'The offset just after its `]]`.', example: 33 })
  end!: number;

  @Property(text(), { description: 'The words to show.', example: 'the Highlander' })
  text!: string;

  @Property(text(), {
    description: 'character, place, group, story-event or chronicle.',
    example: 'character',
  })
  type!: RecordName;

  @Property(uuid)
  id!: string;

  @Property(text(), { nullable: true, description: 'Null if it has none.', example: 'connor' })
  slug!: string | null;

  @Property(text(), { description: 'Its name or title.', example: 'Connor MacLeod' })
  name!: string;
}

export interface WithLinks {
  links: ProseLink[];
}

/** A reply without its timestamps, whose prose is still as it is stored. See `ProseReader.present`. */
export type Unpresented<Reply> = Omit<Reply, 'links' | 'createdAt' | 'updatedAt'>;

/** Declares the `links` of a reply that has prose. */
export function LinksProperty(): PropertyDecorator {
  return Property(manyOf(nested(() => ProseLink)), {
    description: 'Each [[link]] in its texts that leads to a record, in order.',
  });
}
