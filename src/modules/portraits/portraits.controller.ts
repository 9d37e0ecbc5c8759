import { Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Uploaded, type Upload } from '../../core/api/files/upload.js';
import type { ImageReply } from '../../core/api/http/image-reply.js';
import { PLAYER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import { IMAGE_TYPES } from './image-type.js';
import { Portrait } from './portrait.dto.js';
import { PortraitsService } from './portraits.service.js';

// A page keeps showing an image until its address changes, so a client may add the checksum to it.
const READ = { allow: 'readers', produces: IMAGE_TYPES, lenient: true } as const;

@Controller('v1/campaigns/:campaign/characters/:character/portrait')
@ApiTags('Characters')
export class PortraitsController {
  constructor(private readonly service: PortraitsService) {}

  @Route('GET', '', "Get a character's portrait", READ)
  getPortrait(@CurrentScope() scope: Scope, @Param('character') id: string): Promise<ImageReply> {
    return this.service.find(scope, id, 'full');
  }

  @Route('GET', 'thumbnail', "Get a portrait's thumbnail", READ)
  getThumbnail(@CurrentScope() scope: Scope, @Param('character') id: string): Promise<ImageReply> {
    return this.service.find(scope, id, 'thumbnail');
  }

  @Route('PUT', '', "Set a character's portrait", {
    description: 'The image is the body, under any Content-Type. It is stored without metadata.',
    ...PLAYER_WRITE,
    accepts: IMAGE_TYPES,
    reply: Portrait,
    problems: ['unsupported-media-type', 'invalid-image'],
  })
  setPortrait(
    @CurrentScope() scope: Scope,
    @Param('character') id: string,
    @Uploaded() upload: Upload,
  ): Promise<Portrait> {
    return this.service.set(scope, id, () => upload.read(LIMITS.portraitBytes));
  }

  @Route('DELETE', '', "Remove a character's portrait", PLAYER_WRITE)
  deletePortrait(@CurrentScope() scope: Scope, @Param('character') id: string): Promise<void> {
    return this.service.delete(scope, id);
  }
}
