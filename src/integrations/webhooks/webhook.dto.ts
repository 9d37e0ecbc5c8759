import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf } from '../../core/api/fields/containers.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import {
  type FieldType,
  InvalidValueError,
  OptionalProperty,
  Property,
} from '../../core/api/fields/property.js';
import { choice, flag, integer, text, uuid } from '../../core/api/fields/types.js';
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

export const DEFAULT_OVERLAP_SECONDS = 86_400;

@InputType()
export class RotateWebhookInput {
  @OptionalProperty(integer(0, LIMITS.secretOverlapSeconds), {
    description: 'How long the old secret signs too. A day if left out; 0 ends it at once.',
    example: DEFAULT_OVERLAP_SECONDS,
  })
  overlapSeconds?: number;
}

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

  @Property(text(), {
    nullable: true,
    description: 'Until this time the secret before the last rotation signs too. Null after it.',
    example: '2026-03-08T21:30:00.000Z',
  })
  overlapEndsAt!: string | null;
}

@ObjectType()
export class CreatedWebhook extends Webhook {
  @Property(text(), { description: 'The key that signs deliveries. Shown only once.' })
  secret!: string;
}

@ObjectType({ description: 'What a receiver answered to a test message.' })
export class Ping {
  @Property(flag, { description: 'Whether it answered with a 2xx.' })
  delivered!: boolean;

  @Property(integer(), { nullable: true, example: 204 })
  responseStatus!: number | null;

  @Property(text(), {
    nullable: true,
    description: "Why there was no reply, or Discord's reason for a refusal.",
  })
  error!: string | null;
}

export const WebhookPage = pageType(Webhook);
