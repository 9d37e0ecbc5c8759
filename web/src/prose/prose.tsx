import { createContext, memo, use, type ComponentProps, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Schemas } from '../api/types';
import { CampaignLink } from '../campaign/links';
import { pathOf } from '../campaign/paths';
import { SecretIcon } from '../components/secret-icon';
import { expandMarks, markText } from './marked-text';
import classes from './prose.module.css';

type ProseLink = Schemas['ProseLink'];

export interface ProseProps<Field extends string> {
  /** A record or deed, with the links in its texts. */
  of: Record<Field, string | null> & { links?: ProseLink[] };
  field: Field;
}

/** One of a record's Markdown texts, with its `[[links]]` and its secret passages. HTML stays text. */
export function Prose<Field extends string>({ of, field }: ProseProps<Field>): ReactNode {
  const text: string | null = of[field];
  if (!text) return null;
  const links = of.links?.filter((link) => link.field === field) ?? [];
  return (
    <div className={classes.prose}>
      <LinksContext value={links}>
        <MarkedText text={markText(text, links)} />
      </LinksContext>
    </div>
  );
}

const LinksContext = createContext<ProseLink[]>([]);

function WikiLink({ value }: ComponentProps<'data'>): ReactNode {
  const link = use(LinksContext)[Number(value)];
  if (!link) return null;
  return (
    <>
      <CampaignLink to={pathOf(link)}>{link.text}</CampaignLink>
      <SecretIcon id={link.id} />
    </>
  );
}

function OutsideLink({ href, children }: ComponentProps<'a'>): ReactNode {
  return href ? (
    <a href={href} rel="nofollow noreferrer ugc">
      {children || href}
    </a>
  ) : (
    children
  );
}

const COMPONENTS: Components = {
  // A text stands under the page's own headings.
  h1: 'h3',
  h2: 'h3',
  h3: 'h4',
  a: OutsideLink,
  // The app loads nothing from elsewhere.
  img: ({ src, alt }) => <OutsideLink href={src}>{alt}</OutsideLink>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  data: WikiLink,
  mark: ({ children }) => <mark title="Secret: only the Storyteller reads this">{children}</mark>,
};

const MarkedText = memo(function MarkedText({ text }: { text: string }): ReactNode {
  return (
    <Markdown
      remarkPlugins={[remarkGfm]}
      rehypePlugins={[() => expandMarks]}
      components={COMPONENTS}
    >
      {text}
    </Markdown>
  );
});
