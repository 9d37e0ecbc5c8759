import type { Look } from './diagram.js';

export const PAPER = '#fbf8f1';
export const INK = '#23272f';
export const FAINT_INK = '#5f5a50';
export const GOLD = '#a9822f';

/** Dark against light, so that the living stand apart in grey print too. */
export const PALETTE: Record<Look, { fill: string; stroke: string; text: string }> = {
  living: { fill: '#1f3a5f', stroke: '#1f3a5f', text: '#ffffff' },
  dead: { fill: '#efe9dc', stroke: '#8a8272', text: INK },
  folded: { fill: PAPER, stroke: '#8a8272', text: FAINT_INK },
};
