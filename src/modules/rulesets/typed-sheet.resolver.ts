import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { Character } from '../characters/character.dto.js';
import { declareSheetTypes, tagWithRuleset, TypedSheet } from './sheet-types.js';

@Resolver(() => Character)
export class TypedSheetResolver {
  constructor({ all }: RulesetRegistry) {
    declareSheetTypes(all);
  }

  @ResolveField(() => TypedSheet, {
    nullable: true,
    description: "The same as `sheet`, as its ruleset's own type.",
  })
  typedSheet(@CurrentScope() { campaign }: Scope, @Parent() { sheet }: Character): object | null {
    return sheet && tagWithRuleset(campaign.ruleset, sheet);
  }
}
