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
  .steps {
    display: grid;
    grid-template-columns: max-content 1fr;
    column-gap: 1rem;
  }
  .steps li {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: baseline;
  }
  .steps p {
    margin: 0.25rem 0;
  }
  .rule {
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
  main > section > table {
    table-layout: fixed;
  }
  article section:has(> table) {
    overflow-x: auto;
  }
  article :is(td, th) {
    overflow-wrap: break-word;
  }
  pre {
    white-space: pre-wrap;
  }
  blockquote {
    margin: 1rem 0;
    padding-left: 1rem;
    border-left: 2px solid var(--edge);
  }
  .see-also {
    margin: -1rem 0 1.5rem;
  }
  article {
    display: flow-root;
  }
  article p {
    max-width: 44rem;
  }
  article h3 {
    margin: 1.6rem 0 0.2rem;
    font-size: 1.3rem;
    font-style: italic;
  }
  article section:has(> .prose) > p {
    color: var(--faint);
    font-size: 1rem;
  }
  .portrait {
    display: block;
    max-width: 100%;
    margin: 0 auto 1rem;
  }
  .infobox dl {
    margin: 0;
  }
  .infobox dd + dt {
    margin-top: 0.6rem;
  }
  .lineage {
    margin: 1rem 0;
    overflow-x: auto;
  }
  /* A broad picture scrolls in its frame, since it could not be read if shrunk to fit. */
  .lineage svg {
    display: block;
    margin: auto;
    zoom: 0.88;
  }
  .lineage a {
    text-decoration: none;
  }
  .lineage :focus-visible {
    outline-color: #0b5cad;
  }
  @media (min-width: 56rem) {
    article {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 17rem;
      column-gap: 2.5rem;
    }
    article > section {
      grid-column: 1;
    }
    .infobox {
      grid-area: 1 / 2 / span 999;
      align-self: start;
    }
    .infobox + section > h2 {
      margin-top: 0;
    }
  }
  @media (max-width: 36rem) {
    .facts {
      grid-template-columns: 1fr 1fr;
      column-gap: 1rem;
    }
    .lineage svg {
      zoom: 0.72;
    }
    td {
      font-size: 0.95rem;
    }
    th {
      font-size: 0.68rem;
      letter-spacing: 0.04em;
    }
  }
`;
