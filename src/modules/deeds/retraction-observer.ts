import type { WriteScope } from '../../core/auth/scope.js';
import type { Deed } from '../../domain/timeline/deed.js';

/** Keeps secret what a deed hid. Every provider that extends this class is called. */
export abstract class RetractionObserver {
  abstract beforeRetract(tx: WriteScope, deed: Deed): Promise<void>;
}
