import { html } from '../../html.js';

/** The archive's mark: an eye, with a sword for its pupil. */
export const SEAL = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <circle cx="32" cy="32" r="32" fill="#8a2a20" />
  <g fill="none" stroke="#f3e3bd" stroke-width="2" stroke-linejoin="round">
    <circle cx="32" cy="32" r="27.5" stroke-width="1" />
    <path d="M9 34Q32 12 55 34Q32 54 9 34Z" />
    <path d="M25 17H39M32 9V17" stroke-width="3" stroke-linecap="round" />
  </g>
  <path d="M29.5 18H34.5V49L32 56L29.5 49Z" fill="#f3e3bd" />
</svg>`;
