import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf } from '../../core/api/fields/containers.js';
import { instant } from '../../core/api/fields/instant.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference, referenceTo } from '../../core/api/fields/reference.js';
import { line, text, uuid } from '../../core/api/fields/types.js';
import { WithEtag } from '../../core/api/http/etag.js';
import { pageType } from '../../core/api/paging/page-type.js';
import type { Role } from '../../core/visibility/roles.js';
import { LIMITS } from '../../platform/limits.js';
import { Character } from '../characters/character.dto.js';
import { Identity } from '../identity/identity.dto.js';
import { role } from '../keys/key.dto.js';

const KEY_EXPIRY = { nullable: true, description: 'When the key stops working. Null for never.' };

@InputType()
export class InviteInput {
  @Property(role, { example: 'player' })
  role!: Role;

  @OptionalProperty(line(), { description: "The key's name.", example: "Connor's player" })
  name?: string;

  @OptionalProperty(listOf(idOrSlug), {
    description: 'Those that a player will play.',
    example: ['connor'],
  })
  characters?: string[];

  @OptionalProperty(instant, {
    description: `When the link stops working: in an hour by default, and in ${LIMITS.inviteDays} days at most.`,
  })
  expiresAt?: string;

  @OptionalProperty(instant, KEY_EXPIRY)
  keyExpiresAt?: string | null;
}

@InputType()
export class AcceptInviteInput {
  @Property(line(LIMITS.tokenLength), { description: "The last part of the invite's `url`." })
  token!: string;
}

@ObjectType({ description: 'A link for one use, which gives its holder a key.' })
export class Invite extends WithEtag {
  @Property(uuid, { description: 'The key that it gives has the same id.' })
  id!: string;

  @Property(text(), { example: "Connor's player" })
  name!: string;

  @Property(role)
  role!: Role;

  @Property(manyOf(referenceTo(() => Character)))
  characters!: Reference[];

  @Property(instant, { description: 'When the link stops working.' })
  expiresAt!: string;

  @Property(instant, KEY_EXPIRY)
  keyExpiresAt!: string | null;
}

@ObjectType()
export class IssuedInvite extends Invite {
  @Property(text(), { description: 'The link to send. It is shown only this once.' })
  url!: string;

  @Property(text(), { description: 'The secret in the link, by which a program accepts it.' })
  token!: string;
}

@ObjectType({ description: 'The new key, and who its holder is.' })
export class AcceptedInvite extends Identity {
  @Property(text(), { description: 'The secret. It is shown only this once.' })
  key!: string;
}

@ObjectType({ description: "What anyone who has an invite's link may read before accepting." })
export class InvitePreview {
  @Property(text(), { example: 'Highlander' })
  campaignName!: string;

  @Property(role)
  role!: Role;

  @Property(manyOf(text()), { description: 'Those that the player will play.' })
  characterNames!: string[];
}

export const InvitePage = pageType(Invite);
