import { css } from './css.js';

/** Colours, type and controls. */
export const FOUNDATION = css`
  :root {
    color-scheme: light dark;
    --desk: #f1e9d8;
    --paper: #fbf8f1;
    --ink: #26211b;
    --faint: #62584a;
    --rule: #d5c7a8;
    --edge: #857860;
    --accent: #8a2a20;
    --living: #1f4f73;
    --binding: #2a1a16;
    --gilt: #e6c780;
    --focus: #0b5cad;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --desk: #15130f;
      --paper: #211d17;
      --ink: #ece3d0;
      --faint: #b3a68d;
      --rule: #433a2b;
      --accent: #eba58a;
      --living: #9ccbf0;
      --binding: #24120f;
      --focus: #9ccbf0;
    }
  }
  * {
    box-sizing: border-box;
  }
  body {
    margin: 0;
    min-height: 100vh;
    display: flex;
    flex-direction: column;
    background: var(--desk);
    color: var(--ink);
    font:
      1.125rem/1.5 'Iowan Old Style',
      'Palatino Linotype',
      Palatino,
      Georgia,
      'Times New Roman',
      serif;
    overflow-wrap: anywhere;
  }
  h1,
  h2,
  h3,
  h4 {
    font-weight: normal;
    line-height: 1.15;
  }
  h1 {
    margin: 0 0 1.5rem;
    font-size: clamp(2rem, 6vw, 3.1rem);
  }
  h2 {
    margin: 2.25rem 0 0.9rem;
    padding-bottom: 0.3rem;
    border-bottom: 3px double var(--rule);
    font-size: 1.5rem;
  }
  p {
    margin: 0.5rem 0;
  }
  a {
    color: var(--accent);
    text-decoration-thickness: 1px;
    text-underline-offset: 0.18em;
  }
  a:hover {
    text-decoration-thickness: 2px;
  }
  :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
  label,
  dt,
  th,
  .label,
  .total {
    color: var(--faint);
    font-size: 0.78rem;
    font-weight: normal;
    letter-spacing: 0.11em;
    text-transform: uppercase;
  }
  input,
  select,
  button {
    height: 2.6rem;
    padding: 0 0.7rem;
    border: 1px solid var(--edge);
    border-radius: 2px;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
  }
  ::placeholder {
    color: var(--faint);
    font-style: italic;
  }
  button {
    padding: 0 1.1rem;
    border-color: var(--accent);
    background: var(--accent);
    color: var(--paper);
    white-space: nowrap;
    cursor: pointer;
  }
  .unseen,
  .skip:not(:focus) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
