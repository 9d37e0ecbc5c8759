import { Property } from '../fields/property.js';
import { choice, integer, text } from '../fields/types.js';

const SEVERITIES = ['error', 'warning'] as const;

/** An error or a warning about an imported file. */
export class ImportProblem {
  @Property(integer(), {
    nullable: true,
    description: 'The number that the spreadsheet shows. Null if it is about the whole file.',
    example: 12,
  })
  row!: number | null;

  @Property(text(), { nullable: true, description: 'As the file heads it.', example: 'Killed by' })
  column!: string | null;

  @Property(choice('Severity', SEVERITIES))
  severity!: (typeof SEVERITIES)[number];

  @Property(text(), { example: 'timeline-conflict' })
  code!: string;

  @Property(text())
  detail!: string;
}
