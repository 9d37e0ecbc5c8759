import { Args, Resolver } from '@nestjs/graphql';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { PictureQuery } from './picture.dto.js';
import { PicturesService } from './pictures.service.js';

@Resolver()
export class PicturesResolver {
  constructor(private readonly pictures: PicturesService) {}

  @QueryField(() => String, "A picture of a character's lineage, as SVG, Mermaid or DOT.", {
    allow: 'readers',
    asOf: true,
  })
  async lineagePicture(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: PictureQuery,
  ): Promise<string> {
    return (await this.pictures.draw(scope, character, query)).text;
  }
}
