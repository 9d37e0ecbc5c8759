import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import type { AudienceQuery, Audiences } from './audience.dto.js';
import { AudiencesRepository } from './audiences.repository.js';

@Injectable()
export class AudiencesService {
  constructor(private readonly audiences: AudiencesRepository) {}

  async find(scope: Scope, { ids = [] }: AudienceQuery): Promise<Audiences> {
    return { audiences: await this.audiences.find(scope, ids) };
  }
}
