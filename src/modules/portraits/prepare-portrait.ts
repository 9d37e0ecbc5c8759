import { once } from 'es-toolkit';
import type { Sharp } from 'sharp';
import { Problem } from '../../core/api/problems/problem.js';
import type { Config } from '../../platform/config.js';
import { hashedUuid } from '../../platform/hashed-uuid.js';
import { LIMITS } from '../../platform/limits.js';
import { describeOtherFile, findImageType, isAnimatedPng, type ImageType } from './image-type.js';
import type { StoredImage, StoredPortrait } from './portrait.schemas.js';

export interface PreparedPortrait {
  readonly portrait: StoredPortrait;
  readonly images: readonly StoredImage[];
}

const QUALITY = 88;

const ENCODERS: Record<ImageType, (image: Sharp) => Sharp> = {
  'image/png': (image) => image.png({ adaptiveFiltering: true }),
  'image/jpeg': (image) => image.jpeg({ quality: QUALITY }),
  'image/webp': (image) => image.webp({ quality: QUALITY }),
};

/** Loaded at first use, so that a service without portraits never loads the native library. */
const loadSharp = once(async ({ isHosted }: Config) => {
  const { default: sharp } = await import('sharp');
  // These settings are the whole process's. `checkFile` lets no other type through in any case.
  if (isHosted) return sharp;
  sharp.cache(false);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({
    operation: ['Png', 'Jpeg', 'Webp'].map((type) => `VipsForeignLoad${type}Buffer`),
  });
  return sharp;
});

/**
 * Checks a file, and encodes it again as a portrait and a thumbnail: upright, in sRGB and with no
 * metadata. This is slow, so call it before a write locks the campaign. Throws a `Problem`.
 */
export async function preparePortrait(file: Buffer, config: Config): Promise<PreparedPortrait> {
  const contentType = checkFile(file);
  const sharp = await loadSharp(config);
  // Only the header is read here, so no pixel of a file past the limit is decoded.
  const header = await sharp(file, { limitInputPixels: false }).metadata().catch(refuseDamaged);
  if (header.width * header.height > LIMITS.portraitPixels) {
    const detail = `A portrait may have at most ${LIMITS.portraitPixels} pixels. This has ${header.width} by ${header.height}.`;
    throw new Problem('too-large', detail);
  }
  if ((header.pages ?? 1) > 1 || (contentType === 'image/png' && isAnimatedPng(file)))
    throw new Problem('invalid-image', 'The image is animated. Send one frame of it.');

  const full = await encode(sharp(file).autoOrient(), contentType, LIMITS.portraitSide);
  const small = await encode(sharp(full.bytes), contentType, LIMITS.thumbnailSide);
  const { width, height } = full;
  return {
    portrait: { imageId: full.image.id, thumbnailId: small.image.id, width, height, contentType },
    images: [full.image, small.image],
  };
}

function checkFile(file: Buffer): ImageType {
  if (file.length === 0) throw new Problem('invalid-image', 'The file is empty.');
  if (file.length > LIMITS.portraitBytes)
    throw new Problem('too-large', `A portrait may have at most ${LIMITS.portraitBytes} bytes.`);
  const type = findImageType(file);
  if (type) return type;
  const detail = `A portrait must be a PNG, JPEG or WebP image. This is ${describeOtherFile(file)}.`;
  throw new Problem('unsupported-media-type', detail);
}

async function encode(
  source: Sharp,
  contentType: ImageType,
  side: number,
): Promise<{ image: StoredImage; bytes: Buffer; width: number; height: number }> {
  const scaled = source.resize(side, side, { fit: 'inside', withoutEnlargement: true });
  const { data, info } = await ENCODERS[contentType](scaled)
    .toBuffer({ resolveWithObject: true })
    .catch(refuseDamaged);
  const base64 = data.toString('base64');
  const image = { id: hashedUuid(base64), contentType, base64 };
  return { image, bytes: data, width: info.width, height: info.height };
}

function refuseDamaged(): never {
  throw new Problem('invalid-image', 'The image is cut off or damaged.');
}
