import { Args, Resolver } from '@nestjs/graphql';
import { MutationField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { ExperienceAward, ExperienceInput } from './experience.dto.js';
import { ExperienceService } from './experience.service.js';

@Resolver()
export class ExperienceResolver {
  constructor(private readonly experience: ExperienceService) {}

  @MutationField(() => ExperienceAward, 'Awards experience to a party.', DEED_WRITE)
  awardExperience(
    @CurrentScope() scope: Scope,
    @Args('input') input: ExperienceInput,
  ): Promise<ExperienceAward> {
    return this.experience.award(scope, input);
  }
}
