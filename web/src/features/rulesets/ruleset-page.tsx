import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { LoadedPage } from '../../components/loaded-page';
import { Page, Section } from '../../components/page';
import { descriptionOf, fieldsOf, titleOf } from './json-schema';
import classes from './ruleset-page.module.css';
import { Offers, Rules, Tables } from './ruleset-parts';
import { useRuleset, type Ruleset } from './use-ruleset';
import { toWords } from './value-words';

export default function RulesetPage(): ReactNode {
  const query = useRuleset(usePathParameter('ruleset'));
  return <LoadedPage query={query}>{(ruleset) => <Rulebook ruleset={ruleset} />}</LoadedPage>;
}

function Rulebook({ ruleset }: { ruleset: Ruleset }): ReactNode {
  const { name, summary, rules, actions, questions, tables } = ruleset;
  const { hash } = useLocation();
  const cited = rules.find(({ rule }) => `#${encodeURIComponent(rule)}` === hash)?.rule;
  // The router scrolls to the fragment before the rulebook has loaded.
  useEffect(() => {
    if (cited) document.getElementById(cited)?.scrollIntoView();
  }, [cited]);

  const [own, common] = [false, true].map((is) => rules.filter((rule) => rule.common === is));
  const sections = [
    {
      id: 'rules',
      title: 'Rules',
      body: own?.length && <Rules rules={own} ruleset={ruleset} cited={cited} />,
    },
    {
      id: 'options',
      title: 'A campaign’s options',
      body: fieldsOf(ruleset.options).length && <Options ruleset={ruleset} />,
    },
    {
      id: 'actions',
      title: 'Actions',
      body: actions.length && <Offers offers={actions} ruleset={ruleset} />,
    },
    {
      id: 'questions',
      title: 'Questions',
      body: questions.length && <Offers offers={questions} ruleset={ruleset} />,
    },
    {
      id: 'tables',
      title: 'Tables',
      body: Object.keys(tables).length && <Tables ruleset={ruleset} />,
    },
    {
      id: 'common',
      title: 'In every rulebook',
      body: common && <Rules rules={common} ruleset={ruleset} cited={cited} />,
    },
  ].filter(({ body }) => body);

  return (
    <div className={classes.book}>
      <Page title={name} label="Rulebook">
        <p className="lede">{summary}</p>
        <Credit credits={ruleset.credits} />
        <nav aria-label="Contents" className={classes.contents}>
          {sections.map(({ id, title }) => (
            <a key={id} href={`${location.pathname}#${id}`}>
              {title}
            </a>
          ))}
        </nav>
        {sections.map(({ id, title, body }) => (
          <Section key={id} id={id} title={title}>
            {body}
          </Section>
        ))}
      </Page>
    </div>
  );
}

function Credit({ credits }: Pick<Ruleset, 'credits'>): ReactNode {
  const { rulebook, author, hostSystem } = credits;
  if (!rulebook) return author && <p className="faint">By {author}.</p>;
  return (
    <p className="faint">
      After <cite>{rulebook}</cite>
      {author && `, by ${author}`}
      {hostSystem && `, for ${hostSystem}`}. The rulebook is its author’s, and this account of it is
      unofficial. Where it is silent or contradicts itself, a ruling decides.
    </p>
  );
}

function Options({ ruleset: { options, labels } }: { ruleset: Ruleset }): ReactNode {
  return (
    <ul className="rows">
      {fieldsOf(options).map(([key, option]) => (
        <li key={key}>
          <strong>{titleOf(key, option)}.</strong> {descriptionOf(option)}{' '}
          <span className="faint">
            {option.enum && `One of ${toWords(option.enum, {}, labels)}. `}
            {option.default != null && `Usually: ${toWords(option.default, option, labels)}.`}
          </span>
        </li>
      ))}
    </ul>
  );
}
