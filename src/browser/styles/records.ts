import { css } from './css.js';

/** Dossiers and verdicts. */
export const RECORDS = css`
  .facts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.9rem 1.5rem;
    margin: 0 0 1.5rem;
  }
  main > .facts,
  .infobox {
    padding: 1.1rem 1.25rem;
    border: 1px solid var(--rule);
    border-top: 3px solid var(--accent);
    background: var(--paper);
  }
  .cards .facts {
    margin: 0.5rem 0 0;
  }
  dd {
    margin: 0;
  }
  .notes {
    max-width: 46rem;
    font-size: 1.25rem;
    font-style: italic;
    white-space: pre-line;
  }
  .steps li {
    display: flex;
    align-items: baseline;
    gap: 1rem;
  }
  .steps p {
    margin: 0.25rem 0;
  }
  .rule {
    flex: 0 0 3rem;
    color: var(--accent);
    font-variant: small-caps;
  }
  .die {
    display: inline-block;
    min-width: 1.7rem;
    margin-block: 0.1rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    background: var(--paper);
    text-align: center;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.4rem 0.75rem 0.4rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: baseline;
  }
  section > table {
    table-layout: fixed;
  }
  pre {
    white-space: pre-wrap;
  }
  blockquote {
    margin: 1rem 0;
    padding-left: 1rem;
    border-left: 2px solid var(--edge);
  }
  @media (max-width: 36rem) {
    td {
      font-size: 0.95rem;
    }
    th {
      font-size: 0.68rem;
      letter-spacing: 0.04em;
    }
  }
`;
