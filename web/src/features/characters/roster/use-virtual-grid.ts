import { useMediaQuery } from '@mantine/hooks';
import {
  defaultRangeExtractor,
  useWindowVirtualizer,
  type VirtualItem,
} from '@tanstack/react-virtual';
import { union } from 'es-toolkit';
import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

export interface VirtualGrid {
  container: RefObject<HTMLDivElement | null>;
  columns: number;
  height: number;
  /** The rows to render. Each needs `measure` as its ref, and its index as `data-index`. */
  rows: { index: number; top: number }[];
  measure: (row: HTMLDivElement | null) => void;
  onFocusItem: (item: number) => void;
}

const ESTIMATED_ROW_HEIGHT = 132;
const AT_ONCE = { getInitialValueInEffect: false };

/**
 * What Back needs of each history entry. The router restores the window's offset, which is the same
 * place only if the rows above it have the heights that they had.
 */
const visits = new Map<string, { heights: VirtualItem[]; focused: number | null }>();

/** Lays out `count` items in rows that scroll with the window. */
export function useVirtualGrid(count: number): VirtualGrid {
  const isWide = useMediaQuery('(min-width: 68rem)', false, AT_ONCE);
  const isMedium = useMediaQuery('(min-width: 44rem)', false, AT_ONCE);
  const columns = isWide ? 3 : isMedium ? 2 : 1;

  const { key } = useLocation();
  const isBack = useNavigationType() === NavigationType.Pop;
  const [earlier] = useState(isBack ? visits.get(key) : undefined);
  const [focused, setFocused] = useState(earlier?.focused ?? null);

  const container = useRef<HTMLDivElement>(null);
  const [scrollMargin, setScrollMargin] = useState(0);
  // The filters above can unfold at any time.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Setting the same number again renders nothing.
  useLayoutEffect(() => setScrollMargin(container.current?.offsetTop ?? 0));

  const virtualizer = useWindowVirtualizer<HTMLDivElement>({
    count: Math.ceil(count / columns),
    estimateSize: () => ESTIMATED_ROW_HEIGHT,
    overscan: 5,
    scrollMargin,
    useFlushSync: false,
    initialMeasurementsCache: earlier?.heights,
    // A row that is removed would take the keyboard's focus with it.
    rangeExtractor: (range) => {
      const kept = focused !== null && focused < count ? [Math.floor(focused / columns)] : [];
      return union(defaultRangeExtractor(range), kept).sort((a, b) => a - b);
    },
  });

  useEffect(
    () => () => void visits.set(key, { heights: virtualizer.takeSnapshot(), focused }),
    [key, virtualizer, focused],
  );
  useEffect(() => {
    if (earlier?.focused == null) return;
    const link = `[aria-posinset="${earlier.focused + 1}"] a`;
    // Only after this effect are the rows rendered, and has the layout focused the new page's top.
    const frame = requestAnimationFrame(() =>
      container.current?.querySelector<HTMLElement>(link)?.focus({ preventScroll: true }),
    );
    return () => cancelAnimationFrame(frame);
  }, [earlier]);

  return {
    container,
    columns,
    height: virtualizer.getTotalSize(),
    rows: virtualizer
      .getVirtualItems()
      .map(({ index, start }) => ({ index, top: start - scrollMargin })),
    measure: virtualizer.measureElement,
    onFocusItem: setFocused,
  };
}
