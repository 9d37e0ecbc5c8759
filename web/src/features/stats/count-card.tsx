import { upperFirst } from 'es-toolkit';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useRead, useWholeList } from '../../campaign/queries';
import { useGrowingList } from '../../components/growing-list';
import { Loaded, Loading } from '../../components/loaded';
import { Empty } from '../../components/page';
import { countOf, formatNumber } from '../../text/words';
import { keyWordsOf, labelOf, listPathOf, LISTS, unitOf, type Count } from './counts';
import { fillPeriods } from './periods';
import classes from './stats.module.css';

type Stat = Schemas['Stat'];

const Bars = lazy(() => import('./bars'));

/** How many of the largest counts are drawn, among other charts and alone. */
const DRAWN = { among: 8, alone: 20 };
const TABLE_ROWS = 100;

/** A chart with its table. One that stands alone draws more, and has its table open. */
export function CountCard({ count, isAlone }: { count: Count; isAlone?: boolean }): ReactNode {
  const { asOf } = useCampaign();
  const isTime = unitOf(count) !== undefined;
  const isWhole = isAlone === true || isTime;
  const query = { ...count, asOf };
  const whole = useWholeList('/stats', { query }, { enabled: isWhole });
  const top = useRead('/stats', { query: { ...query, limit: DRAWN.among } }, { enabled: !isWhole });
  const title = `${LISTS[count.of].title} by ${keyWordsOf(count)}`;
  return (
    <section className={`card ${classes.card}`} data-wide={isWhole} aria-label={title}>
      <h2>{title}</h2>
      <Loaded query={isWhole ? whole : top}>
        {(reply) => <Counts count={count} reply={reply} isAlone={isAlone} />}
      </Loaded>
    </section>
  );
}

interface CountsProps {
  count: Count;
  reply: Schemas['Stats'];
  isAlone?: boolean;
}

function Counts({ count, reply, isAlone }: CountsProps): ReactNode {
  const { asOf } = useCampaign();
  const { items, total, withoutKey, uncertain } = reply;
  const { title, one, many } = LISTS[count.of];
  const unit = unitOf(count);
  const named = items.map((stat) => ({ ...stat, label: labelOf(count, stat) }));
  const stats = unit ? fillPeriods(named, unit) : named;
  const drawn = unit ? stats : stats.slice(0, DRAWN.alone);
  const leftOut = `${countOf(withoutKey, one, many)} with no known ${keyWordsOf(count)}`;
  if (total === 0) {
    const none = `There are no ${many} to count ${asOf ? 'by this date' : 'yet'}.`;
    return <Empty>{withoutKey > 0 ? `There is nothing to draw, only ${leftOut}.` : none}</Empty>;
  }
  return (
    <>
      <Suspense fallback={<Loading />}>
        <Bars stats={drawn} title={title} isTime={unit !== undefined} />
      </Suspense>
      <p className={`faint ${classes.note}`}>
        {drawn.length < total && `These are the first ${drawn.length} of ${formatNumber(total)}. `}
        {items.length < total && (
          <>
            <CampaignLink to={`stats?${new URLSearchParams({ ...count })}`}>
              See them all
            </CampaignLink>
            .{' '}
          </>
        )}
        {count.by === 'place' && 'A place counts those within it too. '}
        {withoutKey > 0 && `Not counted: ${leftOut}. `}
        {uncertain && 'Some dates are vague, so the counts at this date may differ.'}
      </p>
      <details open={isAlone}>
        <summary>Table</summary>
        <CountTable count={count} stats={stats.filter((stat) => stat.count > 0)} />
      </details>
    </>
  );
}

function CountTable({ count, stats }: { count: Count; stats: Stat[] }): ReactNode {
  const { shown, moreButton } = useGrowingList(stats, TABLE_ROWS);
  return (
    <>
      {' '}
      <table className={classes.table}>
        <thead>
          <tr>
            <th scope="col">{upperFirst(keyWordsOf(count))}</th>
            <th scope="col">{LISTS[count.of].title}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((stat, index) => (
            <tr key={index}>
              <th scope="row">
                <CampaignLink to={listPathOf(count, stat.key)}>{stat.label}</CampaignLink>
              </th>
              <td>{formatNumber(stat.count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {moreButton}
    </>
  );
}
