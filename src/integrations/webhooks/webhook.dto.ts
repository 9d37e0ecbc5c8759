import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf } from '../../core/api/fields/containers.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import {
  type FieldType,
  InvalidValueError,
  OptionalProperty,
  Property,
} from '../../core/api/fields/property.js';
import { choice, flag, text, uuid } from '../../core/api/fields/types.js';
import { WithEtag } from '../../core/api/http/etag.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { recordType } from '../../modules/changes/change.dto.js';
import type { RecordType } from '../../modules/changes/feed-subjects.js';
import { LIMITS } from '../../platform/limits.js';
import {
  WEBHOOK_FORMATS,
  WEBHOOK_ROLES,
  type WebhookFormat,
  type WebhookRole,
} from './webhook.entity.js';

const role = choice('WebhookRole', WEBHOOK_ROLES);
const format = choice('WebhookFormat', WEBHOOK_FORMATS);
const URL_EXAMPLE = { example: 'https://wiki.example/hooks/quickening' };
const TYPES = { nullable: true, description: 'The types of record to send; null for all.' };

const webUrl: FieldType = {
  ...text(LIMITS.urlLength),
  read(sent) {
    if (typeof sent === 'string' && /^https?:\/\//i.test(sent) && URL.canParse(sent)) return sent;
    throw new InvalidValueError('It must be a URL that starts with http:// or https://.');
  },
};

@InputType()
export class WebhookInput {
  @Property(webUrl, URL_EXAMPLE)
  url!: string;

  @Property(role, {
    description: 'The webhook is sent only what this role sees.',
    example: 'public',
  })
  role!: WebhookRole;

  @Property(listOf(recordType), { ...TYPES, optional: true, example: ['beheading'] })
  types?: RecordType[] | null;

  @OptionalProperty(format, { description: '`standard` if left out.' })
  format?: WebhookFormat;

  @OptionalProperty(flag, { description: 'True if left out.' })
  enabled?: boolean;
}

@InputType()
export class WebhookPatch extends PartialOf(WebhookInput) {}

@ObjectType()
export class Webhook extends WithEtag {
  @Property(uuid)
  id!: string;

  @Property(text(), URL_EXAMPLE)
  url!: string;

  @Property(role)
  role!: WebhookRole;

  @Property(manyOf(recordType), TYPES)
  types!: RecordType[] | null;

  @Property(format)
  format!: WebhookFormat;

  @Property(flag, {
    description:
      'A 410, or a lasting refusal by Discord, switches it off. Its changes wait until it is on again.',
  })
  enabled!: boolean;
}

@ObjectType()
export class CreatedWebhook extends Webhook {
  @Property(text(), { description: 'The key that signs deliveries. Shown only once.' })
  secret!: string;
}

export const WebhookPage = pageType(Webhook);
