import { z } from 'zod';
import { id } from '../../domain/schemas.js';
import { findImageType, IMAGE_TYPES } from './image-type.js';

const contentType = z.enum(IMAGE_TYPES);

/** A portrait as a character's events store it. Its images are in events of their own. */
export const portraitSchema = z.strictObject({
  imageId: id,
  thumbnailId: id,
  width: z.int32().positive(),
  height: z.int32().positive(),
  contentType,
});

/** The `id` is made from the bytes, so a campaign stores each image once. */
const image = z
  .strictObject({ id, contentType, base64: z.base64() })
  .refine(
    (data) => findImageType(Buffer.from(data.base64, 'base64')) === data.contentType,
    'The image is not of its stated type.',
  );

export const imageEventSchema = z.object({ type: z.literal('image.stored'), data: image });

export type StoredPortrait = Readonly<z.infer<typeof portraitSchema>>;
export type StoredImage = Readonly<z.infer<typeof image>>;
export type ImageEvent = z.infer<typeof imageEventSchema>;
