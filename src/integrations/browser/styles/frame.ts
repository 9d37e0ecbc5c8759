import { css } from './css.js';

/** What surrounds every page, bound like a ledger. */
export const FRAME = css`
  .skip {
    padding: 0.6rem 1rem;
  }
  .bar,
  main,
  footer {
    width: 100%;
    max-width: 68rem;
    margin: 0 auto;
    padding: 0 clamp(1rem, 4vw, 2rem);
  }
  .masthead {
    --focus: #fff;
    border-bottom: 4px double #a9822f;
    background: var(--binding);
    color: #f6ecd6;
  }
  .masthead a,
  .masthead label {
    color: var(--gilt);
  }
  .masthead button {
    border-color: var(--gilt);
    background: none;
    color: var(--gilt);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem 1.25rem;
    padding-block: 0.6rem;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-variant: small-caps;
    letter-spacing: 0.05em;
    text-decoration: none;
  }
  .key {
    font-size: 1rem;
  }
  .campaign {
    margin: 0;
    font-size: 1.9rem;
    font-style: italic;
    line-height: 1.15;
  }
  .date-box {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    white-space: nowrap;
  }
  .date-box input {
    width: 10.5rem;
    min-width: 0;
  }
  nav.bar {
    justify-content: start;
    gap: 0 1.5rem;
    padding-block: 0;
  }
  nav.bar a {
    padding: 0.45rem 0;
    border-bottom: 3px solid transparent;
    text-decoration: none;
  }
  nav.bar a:hover,
  nav.bar [aria-current='true'] {
    border-color: var(--gilt);
    color: #fff;
  }
  main {
    flex: 1;
    padding-block: clamp(1.5rem, 4vw, 2.5rem) 3rem;
  }
  main:focus-visible {
    outline: none;
  }
  footer {
    padding-block: 1.5rem;
    color: var(--faint);
    font-size: 0.9rem;
    text-align: center;
  }
  footer::before {
    content: '† † †' / '';
    display: block;
    letter-spacing: 0.4em;
  }
  .label {
    margin: 0 0 0.4rem;
  }
  .lede {
    max-width: 38rem;
    margin-bottom: 1.5rem;
    font-size: 1.25rem;
  }
  .empty {
    color: var(--faint);
    font-style: italic;
  }
  .notice {
    margin: 1rem 0;
    padding: 0.7rem 1rem;
    border-left: 4px solid var(--accent);
    background: var(--paper);
  }
  .notice code {
    overflow-wrap: anywhere;
    user-select: all;
  }
  @media (max-width: 36rem) {
    .date-box {
      width: 100%;
    }
    .date-box input {
      flex: 1;
      width: 0;
    }
  }
`;
