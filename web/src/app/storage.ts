import { BASE_PATH } from '../api/page-settings';

const PREFIX = `quickening${BASE_PATH} `;
const TAB_HOLDER = `${PREFIX}holder`;

/** A key for `localStorage`, which the host's other paths share. Signing out erases only such keys. */
export function storageKey(name: string): string {
  return PREFIX + name;
}

/** Erases what is stored under the names that match. */
export function eraseStored(matches: (name: string) => boolean = () => true): void {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX) && matches(key.slice(PREFIX.length))) localStorage.removeItem(key);
  }
}

/**
 * Empties `sessionStorage` if it was filled under another key. Each tab has its own, and gets it
 * back when it is reopened, so the tab that signs out cannot do this for the others.
 */
export function claimTabStorage(holder: string): void {
  if ((sessionStorage.getItem(TAB_HOLDER) ?? holder) !== holder) sessionStorage.clear();
  sessionStorage.setItem(TAB_HOLDER, holder);
}
