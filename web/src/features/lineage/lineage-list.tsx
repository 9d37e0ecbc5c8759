import { Button } from '@mantine/core';
import { ChevronDown, ChevronRight, Ellipsis } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { formatNumber, joinWords } from '../../text/words';
import { describeYears } from '../timeline/life-words';
import { SecretMarks, secretsOfBranch } from './branch-secrets';
import { CARRIED } from './lineage-kinds';
import classes from './lineage-list.module.css';
import { describeLinkDate, describeSkipped, describeToggle } from './row-words';
import type { TreeRow } from './tree-rows';
import type { LineageTree } from './use-lineage-tree';

/** A lineage as an outline, without its root. Each line names the one above, since indenting stops at the screen's edge. */
export function LineageList({ tree }: { tree: LineageTree }): ReactNode {
  const { rows, target, toggle, kind } = tree;
  const targetLink = useRef<HTMLAnchorElement>(null);
  const reached = useRef(target);
  useEffect(() => {
    if (!target || reached.current === target) return;
    reached.current = target;
    targetLink.current?.focus({ preventScroll: true });
    targetLink.current?.scrollIntoView({ block: 'center' });
  }, [target]);

  const names = new Map(rows.map(({ key, branch }) => [key, branch.life.character.name]));
  const describeLink = (row: TreeRow): string => {
    const above = [row.parent?.key ?? '', ...row.branch.otherParentIds];
    const who = joinWords(above.flatMap((id) => names.get(id) ?? []));
    const how = row.skipped > 0 ? describeSkipped(row) : describeLinkDate(row);
    return [`${kind.link} ${who}`, how].filter(Boolean).join(', ');
  };

  return (
    <ul className={classes.list} aria-label={kind.label}>
      {rows.slice(1).map((row) => {
        const { key, type, level, branch, isOpen } = row;
        const { life } = branch;
        const isTarget = key === target?.key;
        const Icon = type === 'more' ? Ellipsis : isOpen ? ChevronDown : ChevronRight;
        return (
          <li
            key={key}
            aria-level={level}
            data-target={isTarget || undefined}
            style={{ '--level': level - 1 } as CSSProperties}
          >
            {type === 'person' && (
              <div className={classes.person}>
                <CampaignLink
                  ref={isTarget ? targetLink : undefined}
                  to={pathOf({ type: 'character', ...life.character })}
                >
                  {life.character.name}
                </CampaignLink>{' '}
                <small className="faint">{describeYears(life)}</small>
                <SecretMarks secrets={secretsOfBranch(branch)} />
                <small className={classes.link}>
                  {describeLink(row)}
                  {kind === CARRIED && life.died && (
                    <>
                      {' · '}
                      <CampaignLink
                        to={pathOf({ type: life.died.kind, id: life.died.id })}
                        aria-label={`How ${life.character.name} died`}
                      >
                        How
                      </CampaignLink>
                    </>
                  )}
                </small>
              </div>
            )}
            {branch.size > 0 && (
              <Button
                variant="default"
                size="compact-md"
                leftSection={<Icon size="1em" aria-hidden />}
                aria-label={describeToggle(row)}
                aria-expanded={type === 'person' ? isOpen : undefined}
                onClick={() => toggle(row)}
              >
                {type === 'more'
                  ? `${formatNumber(branch.folded)} more`
                  : formatNumber(branch.size)}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
