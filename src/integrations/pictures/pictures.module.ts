import { Module } from '@nestjs/common';
import { AuthModule } from '../../core/auth/auth.module.js';
import { PicturesController } from './pictures.controller.js';
import { PicturesRepository } from './pictures.repository.js';
import { PicturesResolver } from './pictures.resolver.js';
import { PicturesService } from './pictures.service.js';

@Module({
  imports: [AuthModule],
  controllers: [PicturesController],
  providers: [PicturesService, PicturesRepository, PicturesResolver],
  exports: [PicturesService],
})
export class PicturesModule {}
