import { toMatchKey } from '../../domain/annotations.js';
import type { Scope } from '../auth/scope.js';

export type ReaderScope = Pick<Scope, 'campaign' | 'viewer'>;

const NONE: ReadonlySet<string> = new Set();
const keysBySetting = new WeakMap<readonly string[], ReadonlySet<string>>();

/** The match keys of the names of the fields that the viewer may not read. */
export function hiddenFieldKeys({ campaign, viewer }: ReaderScope): ReadonlySet<string> {
  return viewer.reads('secretFields') ? NONE : secretFieldKeys(campaign);
}

/** The match keys of the names of the campaign's secret fields. */
export function secretFieldKeys({ secretFields }: Scope['campaign']): ReadonlySet<string> {
  const keys = keysBySetting.get(secretFields) ?? new Set(secretFields.map(toMatchKey));
  keysBySetting.set(secretFields, keys);
  return keys;
}

export function isHiddenField(scope: ReaderScope, name: string): boolean {
  const hidden = hiddenFieldKeys(scope);
  return hidden.size > 0 && hidden.has(toMatchKey(name));
}
