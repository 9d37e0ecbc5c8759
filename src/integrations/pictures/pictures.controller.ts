import { Controller, Param, Query } from '@nestjs/common';
import type { TextReply } from '../../core/api/http/text-reply.js';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { FORMATS, PictureQuery } from './picture.dto.js';
import { PicturesService } from './pictures.service.js';

@Controller('v1/campaigns/:campaign')
export class PicturesController {
  constructor(private readonly pictures: PicturesService) {}

  @Route('GET', 'characters/:character/lineage/picture', "Draw a character's lineage", {
    description: 'Shows the nearest people, and folds the rest into counts.',
    allow: 'readers',
    asOf: true,
    produces: Object.values(FORMATS).map(({ mediaType }) => mediaType),
  })
  getLineagePicture(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: PictureQuery,
  ): Promise<TextReply> {
    return this.pictures.draw(scope, character, query);
  }
}
