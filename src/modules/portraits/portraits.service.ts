import { Injectable } from '@nestjs/common';
import { assertUnchanged, etagOf } from '../../core/api/http/etag.js';
import { ImageReply } from '../../core/api/http/image-reply.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { withFileDigest } from '../../core/event-store/write.js';
import { Config } from '../../platform/config.js';
import type { CharacterEvent, CharacterRecord } from '../characters/character.record.js';
import { CharactersService } from '../characters/characters.service.js';
import { ImagesRepository } from './images.repository.js';
import type { Portrait } from './portrait.dto.js';
import type { ImageEvent, StoredPortrait } from './portrait.schemas.js';
import { toPortraitView } from './portrait.view.js';
import { preparePortrait, type PreparedPortrait } from './prepare-portrait.js';

/** A portrait is a field of its character, and so is hidden, merged and deleted along with them. */
@Injectable()
export class PortraitsService {
  constructor(
    private readonly characters: CharactersService,
    private readonly images: ImagesRepository,
    private readonly eventStore: EventStore,
    private readonly config: Config,
  ) {}

  async find(scope: Scope, idOrSlug: string, size: 'full' | 'thumbnail'): Promise<ImageReply> {
    const character = await this.characters.findRecord(scope, idOrSlug);
    const { portrait } = character;
    if (!portrait) throw noPortrait(character);
    const id = size === 'full' ? portrait.imageId : portrait.thumbnailId;
    return new ImageReply(etagOf(this.toView(scope, character.id, portrait)), async () => {
      const image = await this.images.find(scope, id);
      if (!image) throw Problem.notFound('character', idOrSlug);
      return { mediaType: image.contentType, bytes: Buffer.from(image.base64, 'base64') };
    });
  }

  /** `readFile` is called only once the viewer is known to be allowed. */
  async set(
    scope: Scope,
    idOrSlug: string,
    readFile: () => Promise<Buffer> | Buffer,
  ): Promise<Portrait> {
    await this.findEditable(scope, idOrSlug);
    const { portrait, images } = await this.prepare(await readFile());
    return this.eventStore.write(withFileDigest(scope, portrait.imageId), async (tx) => {
      const character = await this.findUnchanged(tx, idOrSlug);
      if (character.portrait?.imageId !== portrait.imageId) {
        await this.storeImages(tx, images);
        await this.update(tx, character, portrait);
      }
      return this.toView(tx, character.id, portrait);
    });
  }

  /** Checks and encodes a file. This is slow, so call it before a write locks the campaign. */
  prepare(file: Buffer): Promise<PreparedPortrait> {
    return preparePortrait(file, this.config);
  }

  /** Stores the images of `prepare` that the campaign lacks, within the caller's write. */
  async storeImages(tx: WriteScope, images: PreparedPortrait['images']): Promise<void> {
    for (const data of images) {
      if (await this.images.has(tx, data.id)) continue;
      await tx.append([{ type: 'image.stored', data } satisfies ImageEvent]);
    }
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const character = await this.findUnchanged(tx, idOrSlug);
      if (!character.portrait) throw noPortrait(character);
      await this.update(tx, character, null);
    });
  }

  private toView(scope: Scope, characterId: string, portrait: StoredPortrait): Portrait {
    return toPortraitView(this.config.basePath, scope, characterId, portrait);
  }

  private update(
    tx: WriteScope,
    character: CharacterRecord,
    portrait: StoredPortrait | null,
  ): Promise<void> {
    const data = { ...character, portrait };
    return tx.append([{ type: 'character.updated', data } satisfies CharacterEvent]);
  }

  private async findEditable(scope: Scope, idOrSlug: string): Promise<CharacterRecord> {
    const character = await this.characters.findRecord(scope, idOrSlug);
    if (scope.viewer.speaksFor(character.id)) return character;
    throw new Problem('forbidden', "A player changes only their own characters' portraits.");
  }

  private async findUnchanged(tx: WriteScope, idOrSlug: string): Promise<CharacterRecord> {
    const character = await this.findEditable(tx, idOrSlug);
    const { id, portrait } = character;
    await assertUnchanged(tx, () => (portrait ? this.toView(tx, id, portrait) : {}));
    return character;
  }
}

function noPortrait({ name }: CharacterRecord): Problem {
  return new Problem('not-found', `${name} has no portrait.`);
}
