import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Download } from '../../core/api/files/download.js';
import { ScratchFile } from '../../core/api/files/scratch-file.js';
import { Route } from '../../core/api/operations/route.js';
import { archiveSchemaText } from './archive-format.js';

const MEDIA_TYPE = 'application/schema+json';

@Controller('v1/archive')
@ApiTags('Exchange')
export class ArchiveController {
  private readonly schema = archiveSchemaText();

  @Route('GET', 'schema', "Get the archive's JSON Schema", {
    allow: 'anyone',
    produces: [MEDIA_TYPE],
  })
  async getArchiveSchema(): Promise<Download> {
    const file = await ScratchFile.filledBy((into) => into.write(this.schema));
    return new Download(file, MEDIA_TYPE, 'archive.schema.json');
  }
}
