import type { Scope } from '../../core/auth/scope.js';
import type { Portrait } from './portrait.dto.js';
import type { StoredPortrait } from './portrait.schemas.js';

/** The paths have ids and not slugs, so that they survive a rename. */
export function toPortraitView(
  basePath: string,
  { campaign }: Scope,
  characterId: string,
  { imageId, width, height, contentType }: StoredPortrait,
): Portrait {
  const url = `${basePath}/v1/campaigns/${campaign.id}/characters/${characterId}/portrait`;
  const checksum = imageId.replaceAll('-', '');
  return { url, thumbnailUrl: `${url}/thumbnail`, width, height, contentType, checksum };
}
