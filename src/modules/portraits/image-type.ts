export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;
export type ImageType = (typeof IMAGE_TYPES)[number];

const SIGNATURE_BYTES = 256;

const SIGNATURES: Record<ImageType, RegExp> = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
};

/** What people send by mistake, so that the refusal can name it. */
const OTHER_SIGNATURES = {
  'a GIF': /^GIF8/,
  'an AVIF image': /^.{4}ftypavi[fs]/s,
  'a HEIC image': /^.{4}ftyp(?:he[iv]|m[is]f1)/s,
  'a TIFF image': /^(?:II\*\0|MM\0\*)/,
  'a BMP image': /^BM.{4}\0{4}/s,
  'a PDF': /^%PDF/,
  'a form, and not the file alone': /^--.+\r\ncontent-/i,
  'an SVG image': /<svg|<!DOCTYPE svg/,
};

/** Tells an image's type by its first bytes. */
export function findImageType(bytes: Buffer): ImageType | undefined {
  const start = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  return IMAGE_TYPES.find((type) => SIGNATURES[type].test(start));
}

export function describeOtherFile(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  const [name] = Object.entries(OTHER_SIGNATURES).find(([, sign]) => sign.test(start)) ?? [];
  return name ?? 'none of those';
}

/** libvips reads an animated PNG as a still one, so its `acTL` chunk is looked for here. */
export function isAnimatedPng(bytes: Buffer): boolean {
  // After 8 bytes of signature, each chunk is its length, its type, its data and a checksum.
  for (let at = 8; at + 8 <= bytes.length; at += bytes.readUInt32BE(at) + 12) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'acTL' || type === 'IDAT') return type === 'acTL';
  }
  return false;
}
