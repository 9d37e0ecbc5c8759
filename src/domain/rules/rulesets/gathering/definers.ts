import { definersFor } from '../../action.js';
import type { WithSheet } from '../../actor.js';
import type { Scene } from '../../ruleset.js';
import type { GatheringOptions } from './options.js';
import type { GatheringSheet } from './sheet.js';

export type GatheringScene = Scene<GatheringSheet, GatheringOptions>;
export type Character = WithSheet<GatheringSheet>;

export const { action, question } = definersFor<GatheringSheet, GatheringOptions>();
