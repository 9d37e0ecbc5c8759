import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { useEffect, useMemo, useState } from 'react';
import type { ZoomControls } from './zoom-buttons';

export interface ZoomOptions {
  /** The size of the drawing in pixels, beyond which it cannot be moved. */
  width: number;
  /** Left out for a drawing that zooms and moves only sideways. */
  height?: number;
  maxScale: number;
}

export interface Zoom extends ZoomControls {
  /** For the element that takes the gestures. */
  ref: (element: Element | null) => void;
  transform: ZoomTransform;
  /** Puts a point of the unzoomed drawing in the middle, at this scale. */
  zoomTo: (x: number, y: number, scale: number) => void;
}

/** Zooms and moves a drawing by dragging, pinching, a double click, or the wheel with Ctrl held. */
export function useZoom({ width, height = 0, maxScale }: ZoomOptions): Zoom {
  const [element, setElement] = useState<Element | null>(null);
  const [transform, setTransform] = useState(zoomIdentity);

  const behavior = useMemo(() => {
    const extent: [[number, number], [number, number]] = [
      [0, 0],
      [width, height],
    ];
    return zoom()
      .extent(extent)
      .translateExtent(extent)
      .scaleExtent([1, maxScale])
      .duration(0)
      .clickDistance(4)
      .wheelDelta(({ deltaY }: WheelEvent) => -Math.max(-0.4, Math.min(0.4, deltaY / 50)))
      .filter(function (event: Event) {
        return isZoomGesture(event, height > 0 && zoomTransform(this).k > 1);
      })
      .on('zoom', (event: D3ZoomEvent<Element, unknown>) => setTransform(event.transform));
  }, [width, height, maxScale]);

  useEffect(() => {
    if (!element) return;
    const target = select(element).call(behavior);
    // After a change of size, this brings the drawing back within its bounds.
    behavior.translateBy(target, 0, 0);
    return () => void target.on('.zoom', null);
  }, [element, behavior]);

  const controls = useMemo(() => {
    const target = select(element as Element);
    return {
      zoomBy: (factor: number) => behavior.scaleBy(target, factor),
      panBy: (right: number, down: number) => {
        const scale = element ? zoomTransform(element).k : 1;
        behavior.translateBy(target, (-right * width) / scale, (-down * height) / scale);
      },
      zoomTo: (x: number, y: number, scale: number) => {
        behavior.scaleTo(target, scale);
        behavior.translateTo(target, x, y);
      },
      reset: () => behavior.transform(target, zoomIdentity),
    };
  }, [element, behavior, width, height]);

  return { ref: setElement, transform, ...controls };
}

/** The plain wheel is left to scroll the page, and so is one finger unless it can move the drawing. */
function isZoomGesture(event: Event, takesOneFinger: boolean): boolean {
  if (event instanceof WheelEvent) return event.ctrlKey || event.metaKey;
  if (event instanceof MouseEvent) return event.button === 0;
  return takesOneFinger || (event as TouchEvent).touches.length > 1;
}
