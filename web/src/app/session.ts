import { serviceApi } from '../api/client';
import { BASE_PATH } from '../api/page-settings';
import { eraseStored } from './storage';

/** Tells the browser's other tabs that the key has changed. */
const channel = new BroadcastChannel(`session ${BASE_PATH}`);
channel.onmessage = restartHere;

let isLeaving = false;

// The browser can keep a whole page in memory for its Back button, with what an earlier key read.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) location.reload();
});

/** Starts the app afresh at `path`, in every tab, so that nothing read with another key stays in memory. */
export function restartAt(path: string): void {
  isLeaving = true;
  channel.postMessage('changed');
  location.replace(BASE_PATH + path);
}

/** Reloads this tab, unless that would cancel `restartAt` on its way to another page. */
export function restartHere(): void {
  if (!isLeaving) location.reload();
}

export async function signOut(): Promise<void> {
  await serviceApi.DELETE('/v1/session');
  // Drafts hold what was typed with the key.
  eraseStored();
  restartAt('/');
}
