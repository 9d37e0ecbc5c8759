import { isPlainObject, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Stamp } from '../../components/stamp';
import { countOf } from '../../text/words';
import { labelOf, memberOf, membersOf, toPlainText } from './json-schema';
import { isNumbered, RuleLink } from './rule-link';
import { RulebookSecret } from './rulebook-secret';
import classes from './ruleset-page.module.css';
import type { Offer, Ruleset } from './use-ruleset';
import { toWords } from './value-words';

export interface RulesProps {
  ruleset: Ruleset;
  rules: Ruleset['rules'];
  /** The rule that the address names. */
  cited: string | undefined;
}

export function Rules({ ruleset, rules, cited }: RulesProps): ReactNode {
  return rules.map(({ rule, title, text, secretText }) => {
    const rulings = ruleset.rulings.filter((ruling) => ruling.rule === rule);
    return (
      <article
        key={rule}
        id={rule}
        className={classes.rule}
        data-cited={rule === cited || undefined}
      >
        <h3>
          {isNumbered(rule) && <span className={classes.id}>{rule}</span>} {title}
        </h3>
        <p>{toPlainText(text)}</p>
        {secretText && (
          <p>
            {toPlainText(secretText)} <RulebookSecret />
          </p>
        )}
        {rulings.length > 0 && (
          <details open={rule === cited}>
            <summary>{countOf(rulings.length, 'ruling')}</summary>
            <ul>
              {rulings.map((ruling) => (
                <li key={ruling.text}>
                  {toPlainText(ruling.text)} {ruling.secret && <RulebookSecret />}
                </li>
              ))}
            </ul>
          </details>
        )}
      </article>
    );
  });
}

export function Offers({ offers, ruleset }: { offers: Offer[]; ruleset: Ruleset }): ReactNode {
  return (
    <ul className="rows">
      {offers.map(({ type, rule, summary, storytellerOnly, secret }) => (
        <li key={type}>
          <strong>{labelOf(type, ruleset.labels)}.</strong> {toPlainText(summary)}{' '}
          <RuleLink rule={rule} ruleset={ruleset.id} />{' '}
          {storytellerOnly && <Stamp>Storyteller</Stamp>} {secret && <RulebookSecret />}
        </li>
      ))}
    </ul>
  );
}

export function Tables({
  ruleset: { tables, secretTables, labels },
}: {
  ruleset: Ruleset;
}): ReactNode {
  return membersOf(tables).map(([name, items]) => {
    const title = labelOf(name, labels);
    const rows = (items as unknown[]).map((row) => (isPlainObject(row) ? row : { value: row }));
    const keys = uniq(rows.flatMap((row) => Object.keys(row)));
    const columns = keys.filter((key) => key !== 'slug' || !keys.includes('name'));
    return (
      <details key={name}>
        <summary>
          {title} {secretTables.includes(name) && <RulebookSecret />}
        </summary>
        <div className={classes.table} role="region" aria-label={title} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {columns.map((key) => (
                  <th key={key} scope="col">
                    {labelOf(key, labels)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={index}>
                  {columns.map((key) => (
                    <td key={key}>{toWords(memberOf(row, key), {}, labels) || '–'}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    );
  });
}
