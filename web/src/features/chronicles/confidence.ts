import { upperFirst } from 'es-toolkit';

export type Confidence = string | number | null;

export const CONFIDENCES = ['rumor', 'low', 'medium', 'high', 'confirmed'];

export function formatConfidence(confidence: Confidence): string {
  if (typeof confidence === 'number') return `${Math.round(confidence * 100)}%`;
  return confidence === 'rumor' ? 'Rumour' : upperFirst(confidence ?? '');
}
