import { ZodError } from 'zod';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import { isZip, openZip, type PackedFile } from '../../import-export/zip.js';
import { isPrivate, withPrivacy } from './kanka-values.js';
import { parseEntity, type KankaEntity } from './parse-entity.js';

export interface KankaExport {
  /** By id, public first, so that a slug such as `kane-2` reveals no secret namesake. */
  readonly entities: ReadonlyMap<number, KankaEntity>;
  /** One message for each file that could not be read. */
  readonly faults: readonly string[];
  /** How many image files the zip has. */
  readonly imageCount: number;
  /** The image of each character that has one in the zip. Characters may share one. */
  readonly images: ReadonlyMap<KankaEntity, KankaImage>;
}

export interface KankaImage {
  readonly file: PackedFile;
  readonly isPrivate: boolean;
}

type Files = ReadonlyMap<string, PackedFile>;

const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.)/;
const ABOUT_THE_CAMPAIGN = /(^|\/)(info|campaign)\.json$/;
const IMAGE = /\.(png|jpe?g|gif|webp|svg|avif)$/i;
const NO_MODULES = ['', 'gallery', 'settings'];
const HOW = 'Send the zip that Kanka makes when a campaign is exported as JSON.';

export async function readKankaExport(bytes: Buffer): Promise<KankaExport> {
  if (!isZip(bytes)) throw fileProblem('unreadable-file', `The file is no zip. ${HOW}`);
  const files: Files = new Map(
    [...(await openZip(bytes))].filter(([path]) => !SYSTEM_FILE.test(path)),
  );
  const campaignFile = [...files.keys()].find((path) => ABOUT_THE_CAMPAIGN.test(path));
  const entities = new Map<number, KankaEntity>();
  const faults: string[] = [];
  for (const [path, file] of files) {
    const module = path.split('/').at(-2) ?? '';
    if (!path.endsWith('.json') || NO_MODULES.includes(module) || isCampaignFile(path, files))
      continue;
    const content = await file.read();
    try {
      const entity = parseEntity(path, module, parseJson(content));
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
  return {
    entities: new Map(sorted),
    faults,
    imageCount: [...files.keys()].filter((path) => IMAGE.test(path)).length,
    images: await findImages([...entities.values()], files),
  };
}

/** Looks only in the zip, so a path that is a URL or leads out of it finds nothing. */
async function findImages(
  entities: readonly KankaEntity[],
  files: Files,
): Promise<Map<KankaEntity, KankaImage>> {
  const withoutExtension = new Map(
    [...files].flatMap(([path, file]) =>
      IMAGE.test(path) ? [[path.replace(IMAGE, ''), file]] : [],
    ),
  );
  const images = new Map<KankaEntity, KankaImage>();
  for (const entity of entities.filter(({ module }) => module === 'characters')) {
    const root = entity.path.replace(/[^/]*\/[^/]*$/, '');
    const inGallery = `${root}gallery/${entity.image.galleryId}`;
    const galleryFile = withoutExtension.get(inGallery);
    const file = galleryFile ?? (entity.image.path && files.get(root + entity.image.path));
    const about = galleryFile && files.get(`${inGallery}.json`);
    if (file) images.set(entity, { file, isPrivate: about ? await isPrivateImage(about) : false });
  }
  return images;
}

/** An image whose description cannot be read may be private, and so counts as that. */
async function isPrivateImage(description: PackedFile): Promise<boolean> {
  try {
    return isPrivate(withPrivacy.omit({ id: true }).parse(parseJson(await description.read())));
  } catch {
    return true;
  }
}

function parseJson(content: Buffer): unknown {
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(content));
}

/** In an older export, `notes/info.json` may be a note named Info, and not the campaign's file. */
function isCampaignFile(path: string, files: Files): boolean {
  const above = path.split('/').slice(0, -2);
  return ABOUT_THE_CAMPAIGN.test(path) && !files.has([...above, 'campaign.json'].join('/'));
}

function describeError(error: unknown): string {
  const [issue] = error instanceof ZodError ? error.issues : [];
  if (!issue) return 'is not JSON in UTF-8. It may be cut off.';
  return `is not as Kanka writes it, at /${issue.path.join('/')}. ${issue.message}.`;
}
