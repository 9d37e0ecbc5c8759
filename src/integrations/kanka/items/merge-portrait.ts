import { omit } from 'es-toolkit';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaPortraits } from '../kanka-portraits.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';

/**
 * Gives a character Kanka's image, unless their portrait was set or removed here. To tell that,
 * `externalIds.kankaImage` has the id of the image that an import last gave them.
 */
export function mergePortrait(
  { file, omissions, draft, history }: KankaImportContext,
  portraits: KankaPortraits,
  change: ItemChange,
  entity: KankaEntity,
  character: CharacterRecord,
): CharacterRecord {
  const { externalIds } = character;
  const current = character.portrait?.imageId;
  const isUntouched = current === externalIds.kankaImage;
  const image = file.images.get(entity);
  if (!image) {
    const { galleryId, path } = entity.image;
    if (galleryId || path) omissions.addPartOf('image, which is not in the zip,', entity);
    return character;
  }
  // A portrait is as open as its character, and has no secrecy of its own.
  if (image.isPrivate && !entity.isPrivate) {
    omissions.addPartOf('private image', entity);
    if (!isUntouched) return character;
    return { ...character, portrait: null, externalIds: omit(externalIds, ['kankaImage']) };
  }
  const portrait = portraits.get(image);
  if (typeof portrait === 'string') {
    change.warn(null, 'invalid-image', `The image is left out. ${portrait}`);
    return character;
  }
  if (!isUntouched && current !== portrait.imageId) {
    if (!current && history.had('portrait', character.id, portrait.imageId)) {
      omissions.addRemoved(`the portrait of ${quote(entity.name)}`);
      return character;
    }
    if (current && !draft.options.overwrite) {
      change.keptValues += 1;
      return character;
    }
  }
  return { ...character, portrait, externalIds: { ...externalIds, kankaImage: portrait.imageId } };
}
