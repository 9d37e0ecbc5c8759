import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { Character } from '../characters/character.dto.js';
import { declareSheetTypes, tagWithRuleset, TypedSheet } from './sheet-types.js';

@Resolver(() => Character)
export class TypedSheetResolver {
  constructor(private readonly rulesets: RulesetRegistry) {
    declareSheetTypes(rulesets.all);
  }

  @ResolveField(() => TypedSheet, {
    nullable: true,
    description: "The same as `sheet`, as its ruleset's own type. Null if the ruleset is missing.",
  })
  typedSheet(@CurrentScope() { campaign }: Scope, @Parent() { sheet }: Character): object | null {
    return sheet && this.rulesets.findRules(campaign)
      ? tagWithRuleset(campaign.ruleset, sheet)
      : null;
  }
}
