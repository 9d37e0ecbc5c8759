import { InputType, ObjectType } from '@nestjs/graphql';
import { Property } from '../api/fields/property.js';
import { line, text } from '../api/fields/types.js';
import type { ReferenceMap } from '../references/reference-map.js';
import { PeriodInput, PeriodView, toPeriodView, type DatedReader } from './period.dto.js';
import type { Period } from './period.js';

@InputType()
export class AliasInput extends PeriodInput {
  @Property(line(), { example: 'Russell Nash' })
  name!: string;
}

@ObjectType()
export class Alias extends PeriodView {
  @Property(text(), { example: 'Russell Nash' })
  name!: string;
}

/** Maps the aliases that the viewer sees. */
export function toAliasViews(
  scope: DatedReader,
  aliases: readonly (Period & { name: string })[],
  people: ReferenceMap,
): Alias[] {
  return aliases
    .filter((alias) => scope.viewer.sees(alias))
    .map((alias) => ({ name: alias.name, ...toPeriodView(scope, alias, people) }));
}
