import { Property } from '../../core/api/fields/property.js';
import { uuid } from '../../core/api/fields/types.js';
import { AcceptInviteInput } from '../../modules/invites/invite.dto.js';

export class InviteForm extends AcceptInviteInput {
  /** Random for each opening of the page, so that only its own reader can repeat the form. */
  @Property(uuid)
  idempotencyKey!: string;
}
