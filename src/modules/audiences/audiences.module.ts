import { Module } from '@nestjs/common';
import { AudiencesController } from './audiences.controller.js';
import { AudiencesRepository } from './audiences.repository.js';
import { AudiencesResolver } from './audiences.resolver.js';
import { AudiencesService } from './audiences.service.js';

@Module({
  controllers: [AudiencesController],
  providers: [AudiencesService, AudiencesRepository, AudiencesResolver],
})
export class AudiencesModule {}
