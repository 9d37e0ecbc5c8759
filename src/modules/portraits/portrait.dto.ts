import { InputType, ObjectType } from '@nestjs/graphql';
import { IsBase64 } from 'class-validator';
import { Property } from '../../core/api/fields/property.js';
import { integer, text } from '../../core/api/fields/types.js';
import { WithEtag } from '../../core/api/http/etag.js';

const PATH = '/v1/campaigns/demo/characters/connor/portrait';

@InputType()
export class PortraitInput {
  @Property(text(), { description: 'A PNG, JPEG or WebP file, in base64.' })
  @IsBase64()
  base64!: string;
}

@ObjectType()
export class Portrait extends WithEtag {
  @Property(text(), { description: 'A path on this service. Send your key.', example: PATH })
  url!: string;

  @Property(text(), { example: `${PATH}/thumbnail` })
  thumbnailUrl!: string;

  @Property(integer(), { example: 600 })
  width!: number;

  @Property(integer(), { example: 800 })
  height!: number;

  @Property(text(), { example: 'image/jpeg' })
  contentType!: string;

  @Property(text(), { description: 'Changes whenever the image does.' })
  checksum!: string;
}
