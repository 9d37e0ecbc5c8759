import { definersFor } from '../../action.js';
import type { WithSheet } from '../../actor.js';
import type { Scene } from '../../ruleset.js';
import type { PalladiumOptions } from './options.js';
import type { PalladiumSheet } from './sheet.js';

export type PalladiumScene = Scene<PalladiumSheet, PalladiumOptions>;
export type Character = WithSheet<PalladiumSheet>;

export const { action, question } = definersFor<PalladiumSheet, PalladiumOptions>();
