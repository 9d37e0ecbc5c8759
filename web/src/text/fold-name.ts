import { deburr } from 'es-toolkit';

/** A name without its case and accents, which the service passes over when it compares names. */
export function foldName(name: string): string {
  return deburr(name.trim()).toLowerCase();
}
