import { definersFor } from '../../action.js';
import type { WithSheet } from '../../actor.js';
import type { Scene } from '../../ruleset.js';
import type { DimnessOptions } from './options.js';
import type { DimnessSheet } from './sheet.js';

export type DimnessScene = Scene<DimnessSheet, DimnessOptions>;
export type Character = WithSheet<DimnessSheet>;

export const { action, question } = definersFor<DimnessSheet, DimnessOptions>();
