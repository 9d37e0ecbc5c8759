import { OptionalProperty } from '../../core/api/fields/property.js';
import { line } from '../../core/api/fields/types.js';
import { LIMITS } from '../../platform/limits.js';

export class SessionInput {
  @OptionalProperty(line(LIMITS.cookieKeyLength), { description: 'Any key. Send this or `token`.' })
  key?: string;

  @OptionalProperty(line(LIMITS.tokenLength), {
    description: "The last part of an invite's link, or of the admin's. It works once.",
  })
  token?: string;
}
