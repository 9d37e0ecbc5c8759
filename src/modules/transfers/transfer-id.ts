import type { Viewer } from '../../core/visibility/viewer.js';
import { hashedUuid } from '../../platform/hashed-uuid.js';
import type { Transfer } from './transfer.dto.js';

/**
 * A hidden write can replace a visible deed's stored transfers, and a new id would reveal that write.
 * So a lesser role reads an id that is a hash of what it sees. `line` is the index in the verdict.
 */
export function withVisibleId(
  viewer: Viewer,
  transfer: Transfer,
  deedId: string,
  line: number,
): Transfer {
  if (viewer.seesAllRows) return transfer;
  const { from, to, given, received, date } = transfer;
  const accounts = [from, to].map(({ account, character }) => [account, character?.id]);
  const amounts = [given, received].map(({ pool, amount }) => [pool, amount]);
  const id = hashedUuid(JSON.stringify([deedId, line, date.value, accounts, amounts]));
  return { ...transfer, id };
}
