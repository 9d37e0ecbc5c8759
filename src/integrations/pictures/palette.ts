import type { BoxStyle } from './diagram.js';

export const BACKGROUND = '#fbf8f1';
export const TEXT_COLOR = '#23272f';
export const MUTED_COLOR = '#5f5a50';
export const ACCENT_COLOR = '#a9822f';

/** The living are dark and the dead light, so that they differ in greyscale print too. */
export const PALETTE: Record<BoxStyle, { fill: string; stroke: string; text: string }> = {
  living: { fill: '#1f3a5f', stroke: '#1f3a5f', text: '#ffffff' },
  dead: { fill: '#efe9dc', stroke: '#8a8272', text: TEXT_COLOR },
  folded: { fill: BACKGROUND, stroke: '#8a8272', text: MUTED_COLOR },
};
