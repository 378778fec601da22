import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomTransform } from 'd3-zoom';
import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { shiftIntoView, zoomRange, zoomToFit, type Bounds, type Cell, type Size } from './camera';

const DRAG_PIXELS = 5;

interface CameraSetup {
  readonly viewport: RefObject<HTMLElement | null>;
  readonly sheet: RefObject<HTMLElement | null>;
  readonly bounds: Bounds;
  readonly centre: Cell;
  /** A floor that would need less zoom than this to fit is shown around `centre`. */
  readonly leastZoom: number;
}

export interface CameraControls {
  readonly zoomBy: (factor: number) => void;
  readonly show: (cell: Cell) => void;
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): Size {
  return { width: clientWidth, height: clientHeight };
}

/** Where a cell lies on the sheet, in pixels at a zoom of 1. */
function squareOf({ x, y }: Cell, bounds: Bounds, sheet: HTMLElement): Cell & { readonly side: number } {
  const side = sheet.clientWidth / (bounds.right - bounds.left + 1);
  return { x: (x - bounds.left) * side, y: (y - bounds.top) * side, side };
}

/** Pans and zooms by writing one transform, so that React draws nothing while the map moves. */
export function useCamera({ viewport, sheet, bounds, centre, leastZoom }: CameraSetup): CameraControls {
  const [camera] = useState(() => zoom<HTMLElement, unknown>().clickDistance(DRAG_PIXELS));
  /** A zoom that differs from this is the player's choice, and is kept. */
  const framedZoom = useRef(1);

  const recentre = useEffectEvent(() => {
    if (!viewport.current?.clientHeight || !sheet.current) return;
    const [floor, frame] = [sizeOf(sheet.current), sizeOf(viewport.current)];
    const { k } = zoomTransform(viewport.current);
    const isChosen = k !== framedZoom.current;
    if (!isChosen) framedZoom.current = Math.max(leastZoom, zoomToFit(floor, frame));
    const { x, y, side } = squareOf(centre, bounds, sheet.current);

    camera.scaleExtent(zoomRange(floor, frame)).translateExtent([
      [0, 0],
      [floor.width, floor.height],
    ]);
    camera.scaleTo(select(viewport.current), isChosen ? k : framedZoom.current);
    camera.translateTo(select(viewport.current), x + side / 2, y + side / 2);
  });

  useLayoutEffect(() => {
    if (!viewport.current || !sheet.current) return undefined;
    const { style } = sheet.current;
    camera.on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
    });
    // A double click is for the room under it.
    const selection = select(viewport.current).call(camera).on('dblclick.zoom', null);

    const observer = new ResizeObserver(() => recentre());
    observer.observe(viewport.current);
    observer.observe(sheet.current);
    return () => {
      selection.on('.zoom', null);
      observer.disconnect();
    };
  }, [camera, viewport, sheet]);

  useLayoutEffect(() => {
    recentre();
  }, [centre.x, centre.y, bounds.left, bounds.top, bounds.right, bounds.bottom]);

  return {
    zoomBy(factor) {
      if (viewport.current) camera.scaleBy(select(viewport.current), factor);
    },
    show(cell) {
      if (!viewport.current || !sheet.current) return;
      const { x, y, side } = squareOf(cell, bounds, sheet.current);
      const { width, height } = sizeOf(viewport.current);
      const transform = zoomTransform(viewport.current);
      const across = shiftIntoView(transform.applyX(x), side * transform.k, width);
      const down = shiftIntoView(transform.applyY(y), side * transform.k, height);
      camera.translateBy(select(viewport.current), across / transform.k, down / transform.k);
    },
  };
}
