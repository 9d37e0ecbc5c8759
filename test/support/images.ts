import sharp from 'sharp';

/** A red PNG of 2 by 3 pixels. */
export const TINY_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAIAAAADCAIAAAA2iEnWAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAAEUlEQVQImWP4z8DwnwGMERQARNAF+661WskAAAAASUVORK5CYII=',
  'base64',
);

/** A red square. */
export function drawImage(format: 'png' | 'jpeg' | 'webp', side: number) {
  return sharp({ create: { width: side, height: side, channels: 3, background: 'red' } })
    .toFormat(format)
    .toBuffer();
}
