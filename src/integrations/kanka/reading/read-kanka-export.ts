import { ZodError } from 'zod';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import { isZip, unzip } from '../../import-export/zip.js';
import { parseEntity, type KankaEntity } from './parse-entity.js';

export interface KankaExport {
  /** By id, public first, so that a slug such as `kane-2` reveals no secret namesake. */
  readonly entities: ReadonlyMap<number, KankaEntity>;
  /** One message for each file that could not be read. */
  readonly faults: readonly string[];
  readonly images: number;
}

const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.)/;
const ABOUT_THE_CAMPAIGN = /(^|\/)(info|campaign)\.json$/;
const IMAGE = /\.(png|jpe?g|gif|webp|svg|avif)$/i;
const NO_MODULES = ['', 'gallery', 'settings'];
const HOW = 'Send the zip that Kanka makes when a campaign is exported as JSON.';

export async function readKankaExport(bytes: Buffer): Promise<KankaExport> {
  if (!isZip(bytes)) throw fileProblem('unreadable-file', `The file is no zip. ${HOW}`);
  let images = 0;
  const files = await unzip(bytes, (path) => {
    if (SYSTEM_FILE.test(path)) return false;
    if (IMAGE.test(path)) images += 1;
    return path.endsWith('.json');
  });
  const campaignFile = [...files.keys()].find((path) => ABOUT_THE_CAMPAIGN.test(path));
  const entities = new Map<number, KankaEntity>();
  const faults: string[] = [];
  for (const [path, content] of files) {
    const module = path.split('/').at(-2) ?? '';
    if (NO_MODULES.includes(module) || isCampaignFile(path, files)) continue;
    try {
      const json: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(content));
      const entity = parseEntity(path, module, json);
      const duplicate = entities.get(entity.id);
      if (duplicate)
        faults.push(`${quote(path)} has the same entity id as ${quote(duplicate.path)}.`);
      // Of two files with the same id, keep the private one so that no secret is revealed.
      if (!duplicate || entity.isPrivate) entities.set(entity.id, entity);
    } catch (error) {
      faults.push(`${quote(path)} ${describeError(error)}`);
    }
  }
  if (!campaignFile && entities.size === 0) {
    throw fileProblem('unreadable-file', `The zip has no campaign.json, and no entities. ${HOW}`);
  }
  const sorted = [...entities].sort(
    ([, a], [, b]) => Number(a.isPrivate) - Number(b.isPrivate) || a.id - b.id,
  );
  return { entities: new Map(sorted), faults, images };
}

/** In an older export, `notes/info.json` may be a note named Info, and not the campaign's file. */
function isCampaignFile(path: string, files: ReadonlyMap<string, Buffer>): boolean {
  const above = path.split('/').slice(0, -2);
  return ABOUT_THE_CAMPAIGN.test(path) && !files.has([...above, 'campaign.json'].join('/'));
}

function describeError(error: unknown): string {
  const [issue] = error instanceof ZodError ? error.issues : [];
  if (!issue) return 'is not JSON in UTF-8. It may be cut off.';
  return `is not as Kanka writes it, at /${issue.path.join('/')}. ${issue.message}.`;
}
