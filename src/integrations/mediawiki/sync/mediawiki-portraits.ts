import { extname } from 'node:path';
import { z } from 'zod';
import { isPortraitFileOf, portraitFilePrefix } from '../../wiki-pages/portrait-file.js';
import {
  PageSkippedError,
  type PortraitStore,
  type TargetContext,
} from '../../wiki-sync/sync-target.js';
import { SUMMARY } from '../wiki-section.js';
import type { BotSession } from './bot-session.js';
import type { ApiParameters } from './mediawiki-api.js';
import { isPageError } from './mediawiki-page-client.js';

const fileList = z.object({
  allimages: z.array(z.object({ name: z.string(), comment: z.string().optional() })).default([]),
});
const siteInfo = z.object({ general: z.object({ uploadsenabled: z.boolean() }).optional() });
const uploadResult = z.object({ upload: z.object({ result: z.string() }) });
const deleteResult = z.object({ delete: z.object({}) });

/** The summary by which a later sync knows that a file holds a blank image. */
const BLANKED = `${SUMMARY}: taken down`;

/** Keeps portraits as a wiki's files. */
export class MediawikiPortraits implements PortraitStore {
  constructor(
    private readonly session: BotSession,
    private readonly context: TargetContext,
  ) {}

  async list(): Promise<string[]> {
    const { campaign } = this.context;
    const query = {
      list: 'allimages',
      aiprefix: portraitFilePrefix(campaign),
      aiprop: 'comment',
      ailimit: 'max',
    };
    const files: string[] = [];
    for await (const { allimages } of this.session.query(query, fileList))
      files.push(...allimages.flatMap(({ name, comment }) => (comment === BLANKED ? [] : name)));
    return files.filter((file) => isPortraitFileOf(campaign, file));
  }

  async findObstacle(): Promise<string | undefined> {
    for await (const { general } of this.session.query({ meta: 'siteinfo' }, siteInfo))
      if (!general?.uploadsenabled) return 'The wiki has uploads turned off.';
    if (this.session.hasRight('upload')) return undefined;
    return 'This user may not upload. Give the bot password the grant "Upload, replace, and move files".';
  }

  add(file: string, bytes: Buffer): Promise<void> {
    return this.upload(file, bytes, SUMMARY);
  }

  /** Without the right to delete, the file is left blank, as a page is. */
  async remove(file: string): Promise<void> {
    try {
      if (this.session.hasRight('delete'))
        await this.write(
          { action: 'delete', title: `File:${file}`, reason: SUMMARY },
          deleteResult,
        );
      else await this.upload(file, await drawBlank(file), BLANKED);
    } catch (error) {
      if (!(error instanceof PageSkippedError)) throw error;
      const advice = 'The portrait may now be secret, so have an administrator delete it.';
      throw new PageSkippedError(`${error.message} ${advice}`);
    }
  }

  private async upload(filename: string, bytes: Buffer, comment: string): Promise<void> {
    const file = new File([new Uint8Array(bytes)], filename);
    // The warnings are of a name that is taken or was deleted, and of a duplicate. All are expected.
    const request = { action: 'upload', filename, file, comment, ignorewarnings: '1' };
    const { result } = (await this.write(request, uploadResult)).upload;
    if (result !== 'Success') throw new PageSkippedError('The wiki held the upload back.');
  }

  private async write<Reply>(request: ApiParameters, schema: z.ZodType<Reply>): Promise<Reply> {
    try {
      return await this.session.write(request, schema);
    } catch (error) {
      throw isPageError(error) ? new PageSkippedError(error.message) : error;
    }
  }
}

/** One white pixel. A wiki refuses an image whose format is not that of the file's name. */
async function drawBlank(file: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const pixel = sharp({ create: { width: 1, height: 1, channels: 3, background: 'white' } });
  return pixel.toFormat(extname(file).slice(1) as 'png' | 'jpeg' | 'webp').toBuffer();
}
