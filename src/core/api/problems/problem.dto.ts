import { ApiSchema } from '@nestjs/swagger';
import { manyOf, nested } from '../fields/containers.js';
import { DateView } from '../fields/date.js';
import { OptionalProperty, Property } from '../fields/property.js';
import { integer, text, uuid } from '../fields/types.js';
import { ImportProblem } from './import-problem.dto.js';
import { PROBLEMS } from './problem.js';

class FieldError {
  @Property(text(), { description: 'A JSON Pointer to the field.', example: '/date' })
  pointer!: string;

  @Property(text())
  detail!: string;
}

class Conflict {
  @Property(uuid, {
    description: "The id of the deed or other record; for a birth, the character's.",
  })
  id!: string;

  @Property(text(), { example: 'beheading' })
  kind!: string;

  @Property(nested(() => DateView))
  date!: DateView;

  @Property(text(), { example: 'the beheading of Kane by Connor MacLeod (1994)' })
  summary!: string;
}

@ApiSchema({ name: 'Problem', description: 'An error, as RFC 9457 describes it.' })
export class ProblemDto {
  @Property(text())
  type!: string;

  @Property(text())
  title!: string;

  @Property(integer())
  status!: number;

  @Property(text(), { description: `Stable. Among them: ${Object.keys(PROBLEMS).join(', ')}.` })
  code!: string;

  @Property(text(), { description: 'The cause, in plain words.' })
  detail!: string;

  @OptionalProperty(manyOf(nested(() => FieldError)))
  errors?: FieldError[];

  @OptionalProperty(text(), { description: 'The rule that refused it.' })
  rule?: string;

  @OptionalProperty(manyOf(nested(() => Conflict)))
  conflicts?: Conflict[];

  @OptionalProperty(manyOf(nested(() => ImportProblem)))
  problems?: ImportProblem[];

  @OptionalProperty(integer(), { description: 'In a batch, the operation that failed, from 0.' })
  index?: number;

  @OptionalProperty(uuid, { description: 'The later revision that stands in the way of an undo.' })
  revision?: string;
}
