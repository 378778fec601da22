import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import {
  confine,
  frameFloor,
  reveal,
  zoomAbout,
  type Bounds,
  type Camera,
  type Cell,
  type Frame,
} from './camera';

/** A cell's side at a zoom of 1, in rem. The stylesheet agrees. */
const CELL_REM = 4;
const DRAG_PIXELS = 5;

interface CameraSetup {
  readonly viewport: RefObject<HTMLElement | null>;
  readonly sheet: RefObject<HTMLElement | null>;
  readonly bounds: Bounds;
  readonly centre: Cell;
  readonly leastZoom: number;
}

export interface CameraControls {
  readonly zoomBy: (factor: number) => void;
  readonly show: (cell: Cell) => void;
}

function cellPixels(): number {
  return CELL_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** Pans and zooms by writing one transform, so that React draws nothing while the map moves. */
export function useCamera({ viewport, sheet, bounds, centre, leastZoom }: CameraSetup): CameraControls {
  const camera = useRef<Camera>({ ...centre, zoom: 1 });
  const frame = useRef<Frame>({ width: 1, height: 1 });
  const chosenZoom = useRef<number | null>(null);

  function aim(wanted: Camera): void {
    const { x, y, zoom } = (camera.current = confine(wanted, bounds, frame.current));
    const shift = [bounds.left - x, bounds.top - y].map((cells) => `${(cells - 0.5) * CELL_REM}rem`);
    sheet.current?.style.setProperty('transform', `scale(${zoom}) translate(${shift.join()})`);
  }

  function zoomBy(factor: number, offset: Cell = { x: 0, y: 0 }): void {
    const { zoom } = confine(
      { ...camera.current, zoom: camera.current.zoom * factor },
      bounds,
      frame.current,
    );
    chosenZoom.current = zoom;
    aim(zoomAbout(camera.current, zoom, offset));
  }

  const recentre = useEffectEvent(() => {
    const framed = frameFloor(centre, bounds, frame.current, leastZoom);
    aim(chosenZoom.current === null ? framed : { x: centre.x, y: centre.y, zoom: chosenZoom.current });
  });

  const onWheel = useEffectEvent((event: WheelEvent, element: HTMLElement) => {
    event.preventDefault();
    const { left, top, width, height } = element.getBoundingClientRect();
    const cell = cellPixels();
    const offset = {
      x: (event.clientX - left - width / 2) / cell,
      y: (event.clientY - top - height / 2) / cell,
    };
    zoomBy(Math.exp(-event.deltaY / 600), offset);
  });

  const onDrag = useEffectEvent((from: Camera, across: number, down: number) => {
    const cell = cellPixels() * from.zoom;
    aim({ ...from, x: from.x - across / cell, y: from.y - down / cell });
  });

  useLayoutEffect(() => {
    recentre();
  }, [centre.x, centre.y, bounds.left, bounds.top, bounds.right, bounds.bottom]);

  useEffect(() => {
    const element = viewport.current;
    if (!element) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    let grip: { x: number; y: number; camera: Camera } | null = null;

    element.addEventListener(
      'wheel',
      (event) => {
        onWheel(event, element);
      },
      { signal, passive: false },
    );
    element.addEventListener('pointerdown', ({ x, y }) => (grip = { x, y, camera: camera.current }), {
      signal,
    });
    element.addEventListener(
      'pointermove',
      (event) => {
        if (event.buttons !== 1) grip = null;
        if (!grip) return;
        const [across, down] = [event.x - grip.x, event.y - grip.y];
        // Capture turns the press into a drag: the room under it gets no click.
        if (Math.hypot(across, down) > DRAG_PIXELS) element.setPointerCapture(event.pointerId);
        if (element.hasPointerCapture(event.pointerId)) onDrag(grip.camera, across, down);
      },
      { signal },
    );

    const observer = new ResizeObserver(() => {
      const cell = cellPixels();
      frame.current = { width: element.clientWidth / cell, height: element.clientHeight / cell };
      recentre();
    });
    observer.observe(element);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [viewport]);

  return {
    zoomBy,
    show(cell) {
      aim(reveal(camera.current, cell, frame.current));
    },
  };
}
