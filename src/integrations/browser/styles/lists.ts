import { css } from './css.js';

/** Filters, index cards and annals. */
export const LISTS = css`
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.75rem;
    margin-bottom: 1.5rem;
  }
  .filters div {
    display: grid;
    flex: 1 1 8.5rem;
    max-width: 14rem;
    gap: 0.2rem;
  }
  .filters div:has(input) {
    flex: 3 1 16rem;
    max-width: 30rem;
  }
  .filters :is(input, select) {
    width: 100%;
  }
  .cards,
  .annals,
  .steps {
    margin: 0.75rem 0;
    padding: 0;
    list-style: none;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 1rem;
  }
  .cards > li {
    display: flex;
    flex-direction: column;
    padding: 1rem 1.15rem;
    border: 1px solid var(--rule);
    border-top: 3px solid var(--accent);
    background: var(--paper);
    box-shadow: 3px 3px 0 var(--rule);
  }
  section .cards {
    grid-template-columns: 1fr;
  }
  :is(.cards, .annals) h2 {
    margin: 0 0 0.2rem;
    padding: 0;
    border: 0;
    font-size: 1.35rem;
  }
  :is(.cards, .annals) h2 a:not(:hover) {
    color: inherit;
    text-decoration-color: var(--edge);
  }
  :is(.cards, .annals) p {
    margin: 0.1rem 0;
  }
  .cards .foot {
    margin-top: auto;
    padding-top: 0.5rem;
  }
  .aliases {
    font-style: italic;
  }
  .aside {
    color: var(--faint);
    font-size: 1rem;
  }
  .stamp {
    display: inline-block;
    padding: 0.05rem 0.45rem;
    border: 1px solid;
    color: var(--faint);
    font-size: 0.72rem;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .living {
    color: var(--living);
  }
  .grave {
    color: var(--accent);
  }
  .annals > li {
    display: grid;
    grid-template-columns: 9rem 1fr;
    gap: 0 1.5rem;
  }
  .annals > li > div {
    position: relative;
    max-width: 46rem;
    padding: 0 0 1.6rem 1.5rem;
    border-left: 1px solid var(--edge);
  }
  .annals > li > div::before {
    content: '';
    position: absolute;
    top: 0.5rem;
    left: -0.34rem;
    width: 0.6rem;
    height: 0.6rem;
    background: var(--accent);
    rotate: 45deg;
  }
  .when {
    color: var(--accent);
    font-size: 1.25rem;
    line-height: 1.25;
    text-align: right;
  }
  .pager {
    display: flex;
    justify-content: center;
    gap: 2rem;
    margin-top: 2rem;
  }
  @media (max-width: 36rem) {
    .annals > li {
      grid-template-columns: 1fr;
    }
    .when {
      padding-bottom: 0.3rem;
      text-align: left;
    }
    .annals > li > div {
      margin: 0 0 0.6rem 0.4rem;
      padding: 0 0 0.6rem 1rem;
    }
  }
`;
