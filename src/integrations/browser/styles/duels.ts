import { css } from './css.js';

/** The rounds of a fight, and its fighters. */
export const DUELS = css`
  .exchanges {
    max-width: 46rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .exchanges > li {
    margin-bottom: 1rem;
    padding-left: 1rem;
    border-left: 2px solid var(--edge);
  }
  :is(.exchanges, .fighters) h3 {
    margin: 0;
    font-size: 1.2rem;
  }
  .exchanges :is(.steps, .aside) {
    margin: 0.1rem 0;
  }
  section .fighters {
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  }
`;
