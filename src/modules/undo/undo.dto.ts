import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { Property } from '../../core/api/fields/property.js';
import { Rejudged, REJUDGED } from '../deeds/dto/deed.dto.js';
import { RevisionDetail } from '../history/revision.dto.js';

@ObjectType({ description: 'The new revision that takes back an old one.' })
export class UndoRevision extends RevisionDetail {
  @Property(manyOf(nested(() => Rejudged)), { description: REJUDGED })
  rejudged!: Rejudged[];
}
