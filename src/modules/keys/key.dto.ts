import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf } from '../../core/api/fields/containers.js';
import { instant } from '../../core/api/fields/instant.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference, referenceTo } from '../../core/api/fields/reference.js';
import { choice, line, text, uuid } from '../../core/api/fields/types.js';
import { WithEtag } from '../../core/api/http/etag.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { ROLES, type Role } from '../../core/visibility/roles.js';
import { Character } from '../characters/character.dto.js';

export const role = choice('Role', ROLES);
const EXPIRY = { nullable: true, description: 'When it stops working. Null for never.' };

@InputType()
export class KeyInput {
  @Property(line(), { example: "Connor's player" })
  name!: string;

  @Property(role, { example: 'player' })
  role!: Role;

  @OptionalProperty(listOf(idOrSlug), {
    description: 'For a player: whose sheets it may read, and with whom it may act.',
    example: ['connor'],
  })
  characters?: string[];

  @OptionalProperty(instant, EXPIRY)
  expiresAt?: string | null;
}

@InputType()
export class KeyPatch extends PartialOf(KeyInput) {}

@ObjectType()
export class Key extends WithEtag {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: "Connor's player" })
  name!: string;

  @Property(role)
  role!: Role;

  @Property(manyOf(referenceTo(() => Character)))
  characters!: Reference[];

  @Property(instant, EXPIRY)
  expiresAt!: string | null;

  @Property(instant, {
    nullable: true,
    description: 'Right to within a minute. Null if it was never used.',
  })
  lastUsedAt!: string | null;
}

@ObjectType()
export class IssuedKey extends Key {
  @Property(text(), { description: 'The secret. It is shown only this once.' })
  key!: string;
}

export class RotatedKey extends Key {
  @OptionalProperty(text(), {
    description: "The secret, shown only this once. A browser's own goes into its cookie instead.",
  })
  key?: string;
}

export const KeyPage = pageType(Key);
