import { definersFor } from '../../action.js';
import type { WithSheet } from '../../actor.js';
import type { Scene } from '../../ruleset.js';
import type { QuickenedOptions } from './options.js';
import type { QuickenedSheet } from './sheet.js';

export type QuickenedScene = Scene<QuickenedSheet, QuickenedOptions>;
export type Quickened = WithSheet<QuickenedSheet>;

export const { action, question } = definersFor<QuickenedSheet, QuickenedOptions>();
