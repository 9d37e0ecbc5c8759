import { Injectable } from '@nestjs/common';
import { Projection } from '../../log/projecting/projection.js';
import type { RowChanges, Values } from '../../log/projecting/row-changes.js';
import { KeyRow } from './key.table.js';

export type KeyEvent =
  | { readonly type: 'key.issued' | 'key.updated'; readonly data: Values<KeyRow> }
  | { readonly type: 'key.revoked'; readonly data: { readonly id: string } };

@Injectable()
export class KeyProjection extends Projection<KeyEvent> {
  readonly subject = 'key';
  readonly tables = [KeyRow];

  apply({ type, data }: KeyEvent, rows: RowChanges): void {
    if (type === 'key.revoked') rows.remove(KeyRow, data.id);
    else rows.replace(KeyRow, data.id, data);
  }
}
