import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { ExperienceAward, ExperienceInput } from './experience.dto.js';
import { ExperienceService } from './experience.service.js';

@ApiTags('Actions')
@Controller('v1/campaigns/:campaign')
export class ExperienceController {
  constructor(private readonly experience: ExperienceService) {}

  @Route('POST', 'experience', 'Award experience to a party', {
    ...DEED_WRITE,
    reply: ExperienceAward,
  })
  awardExperience(
    @CurrentScope() scope: Scope,
    @Body() input: ExperienceInput,
  ): Promise<ExperienceAward> {
    return this.experience.award(scope, input);
  }
}
