import type { RecordKind } from '../../core/records/record-kind.js';
import { RECORD_KINDS } from '../record-kinds.js';

export const SEARCHED_KINDS: readonly RecordKind[] = RECORD_KINDS.filter(({ search }) => search);

export const SEARCHED_NAMES = SEARCHED_KINDS.map(({ name }) => name);
