import type { Schemas } from '../../api/types';

export type KeyRole = Schemas['Key']['role'];

export const ROLE_NAMES: Record<KeyRole, string> = {
  player: 'Player',
  watcher: 'Watcher',
  storyteller: 'Storyteller',
};

export const ROLE_RIGHTS: Record<KeyRole, string> = {
  player: 'A player reads what is not secret, and acts and fights as their own characters.',
  watcher: 'A Watcher also reads what only the Watchers know, and writes chronicles and reports.',
  storyteller: 'A Storyteller reads every secret, and can change or delete anything.',
};
