import { groupBy } from 'es-toolkit';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { Empty } from '../../components/page';
import { Steps } from '../deeds/steps';
import { sideOf, type Duel } from './duel-words';
import classes from './story.module.css';

/** A duel round by round. While it is open, the story has a window that keeps to its latest lines. */
export function Story({ duel }: { duel: Duel }): ReactNode {
  const { campaign, may } = useCampaign();
  const log = useRef<HTMLDivElement>(null);
  const { story, status, round: latest } = duel;
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [story.length, latest]);

  // A round that has just begun has its heading before anything happens in it.
  const rounds = Object.entries({ [latest]: [], ...groupBy(story, ({ round }) => round) });
  const content = (
    <>
      {!campaign.openSheets && !may.seesSecrets && (
        <Empty>Sheets are closed, so only a fighter’s own player reads their dice.</Empty>
      )}
      {rounds.map(([round, passages]) => (
        <section key={round} className={classes.round}>
          <h3 className="label">Round {round}</h3>
          {passages.map((passage, index) => (
            <Passage key={index} passage={passage} side={sideOf(duel, passage.character)} />
          ))}
        </section>
      ))}
    </>
  );
  if (status !== 'open') return <div className={classes.whole}>{content}</div>;
  return (
    <div ref={log} role="log" aria-label="The story so far" tabIndex={0} className={classes.log}>
      {content}
    </div>
  );
}

function Passage({ passage, side }: { passage: Schemas['Passage']; side?: number }): ReactNode {
  const { kind, character, title, steps } = passage;
  return (
    <div className={classes.passage} data-kind={kind} data-side={side}>
      {title && (
        <p className={classes.title}>
          {kind === 'move' && `${character?.name ?? 'Someone'}: `}
          <b>{title}</b>
        </p>
      )}
      <Steps steps={steps} />
    </div>
  );
}
