import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { countOf, formatNumber } from '../../text/words';
import { Bar } from '../rulesets/bar';
import { RulebookSecret } from '../rulesets/rulebook-secret';
import type { Row, SheetLayout } from './sheet-layout';
import classes from './sheet-view.module.css';

/** A higher rating shows this many dots, and its number. */
const MAX_DOTS = 10;
/** More dots than this are not counted at a glance. */
const MAX_UNNUMBERED = 5;

export function SheetView({ layout }: { layout: SheetLayout }): ReactNode {
  const { pools, tracks, blocks, singles, derived } = layout;
  return (
    <div className={`card ${classes.sheet}`}>
      {pools.length + tracks.length > 0 && (
        <div className={classes.pools}>
          {pools.map((pool) => (
            <Bar key={pool.title} {...pool} />
          ))}
          {tracks.map((track) => (
            <Track key={track.title} {...track} />
          ))}
        </div>
      )}
      <div className={classes.blocks}>
        {blocks.map((block) => (
          <Block key={block.label} {...block} />
        ))}
        <Block label={blocks.length > 0 ? 'Particulars' : ''} rows={singles} />
        <Block label="Worked out by the rules" rows={derived} />
      </div>
    </div>
  );
}

function Block({ label, rows = [], isSecret }: Partial<Row>): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div className={classes.block}>
      {label && (
        <h3>
          {label} {isSecret && <RulebookSecret />}
        </h3>
      )}
      <Rows rows={rows} />
    </div>
  );
}

function Rows({ rows }: { rows: Row[] }): ReactNode {
  return (
    <dl className={classes.rows}>
      {rows.map(({ label, text, dots, note, rows: inner, isSecret }, index) => (
        <div key={index} data-nested={inner && ''}>
          <dt>
            {label} {isSecret && <RulebookSecret />}
          </dt>
          <dd>{inner ? <Rows rows={inner} /> : dots ? <Dots {...dots} /> : text}</dd>
          {note && <dd className={classes.note}>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

function Dots({ filled, drawn }: NonNullable<Row['dots']>): ReactNode {
  return (
    <span className={classes.dots} role="img" aria-label={countOf(filled, 'dot')}>
      {filled > MAX_UNNUMBERED && <b>{formatNumber(filled)}</b>}
      {range(Math.max(drawn, Math.min(Math.ceil(filled), MAX_DOTS))).map((dot) => (
        <span key={dot} data-filled={dot < filled || undefined} />
      ))}
    </span>
  );
}

function Track({ title, value, names }: SheetLayout['tracks'][number]): ReactNode {
  const name = names[value - 1] ?? `Past ${names.at(-1)}`;
  return (
    <div className={classes.track}>
      <span className="label">{title}</span>{' '}
      <strong data-hurt={value > 0 || undefined}>
        {value > 0 ? `${name} (${value})` : 'None'}
      </strong>
      <span className={classes.boxes}>
        {names.map((one, index) => (
          <span key={one} title={one} data-filled={index < value || undefined} />
        ))}
      </span>
    </div>
  );
}
