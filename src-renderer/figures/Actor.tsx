import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { DrawingRequest } from '../../src-shared/channels/figures';
import type { Art } from '../../src-shared/views/parts';
import { type Pose, STANCES } from '../../src-shared/vocabulary';
import { liveliness } from '../state/liveliness';
import { useStore } from '../state/store';
import type { Likeness } from './likeness';
import { frameOf, Performer } from './performer';
import { extentOf } from './pose';
import { useLikeness } from './use-likeness';
import './actor.css';

/** Pixels to a unit. Sharper than this costs memory that the eye does not repay. */
const MOST_SCALE = 2;

interface ActorProps extends DrawingRequest {
  /** Stands in where it has no figure. */
  readonly art: Art;
  /** Of an emblem that stands in. */
  readonly colour?: string;
  /** How much larger than usual an emblem or a picture stands. */
  readonly stature?: number;
  readonly pose?: Pose | null;
  /** A foe's stance is marked by a sign. A hero faces right. A portrait stays at rest, and is fitted to that. So is a fixture, which never breathes. */
  readonly part?: 'foe' | 'hero' | 'portrait' | 'fixture';
  /** The height of the box in a figure's units. One that is too large is drawn smaller, and with 0 it fills the box. */
  readonly span?: number;
  /** The colour of the room's light. */
  readonly light?: string;
  /** How far its shadow leans to the right, from -1 to 1, or null where it casts none. */
  readonly shadow?: number | null;
}

const performers = new WeakMap<Element, Performer>();

/** Whoever plays this actor, once it is painted. */
export function performerIn(element: Element): Performer | undefined {
  return performers.get(element);
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room that it needs, and the middle of that. A blow or a raised weapon may reach a little outside. */
function measure(likeness: Likeness, part: ActorProps['part']): Size & { readonly middle: number } {
  const rest = extentOf(likeness.drawing, [null]);
  const all =
    part === 'portrait' || part === 'fixture' ? rest : extentOf(likeness.drawing, [null, ...STANCES]);
  return {
    width: Math.max(1, rest.right - rest.left),
    height: Math.max(1, -rest.top, -all.top * 0.86),
    middle: part === 'hero' ? 0 : (rest.left + rest.right) / 2,
  };
}

/** A figure that stands on the lower edge of its parent's box. It is decoration: say in text what it shows. */
export function Actor(props: ActorProps): ReactNode {
  const { art, colour = '#a8967a', stature = 1, pose = null, part = 'portrait', span = 0 } = props;
  const { light = '#ffb060', shadow = 0 } = props;
  const likeness = useLikeness(props, art, colour);
  const usualManner = useStore(liveliness);
  const manner = part === 'fixture' ? 'still' : usualManner;
  const root = useRef<HTMLSpanElement>(null);
  const body = useRef<HTMLCanvasElement>(null);
  const shade = useRef<HTMLCanvasElement>(null);
  const [box, setBox] = useState<Size>();

  useLayoutEffect(() => {
    // At once, so that no frame is shown without it.
    const observer = new ResizeObserver(([entry]) => flushSync(() => setBox(entry?.contentRect)));
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, []);

  const needs = useMemo(
    () => likeness && { ...measure(likeness, part), frame: frameOf(likeness) },
    [likeness, part],
  );
  const wanted = likeness?.source === 'figure' ? span : span / stature;
  const unit =
    box && needs ? Math.min(box.height / Math.max(wanted, needs.height), box.width / needs.width) : 0;
  // In steps, so that a card which grows by a line does not have every part painted again.
  const scale = Math.min(MOST_SCALE, Math.ceil(unit * devicePixelRatio * 5) / 5);

  useLayoutEffect(() => {
    const element = root.current;
    if (!likeness || scale === 0 || !element || !body.current || !shade.current) return undefined;
    const performer = new Performer({ body: body.current, shadow: shade.current }, likeness, scale);
    performers.set(element, performer);
    return () => {
      // One that could still be directed would start again, and draw over the next.
      performers.delete(element);
      performer.stop();
    };
  }, [likeness, scale]);

  useLayoutEffect(() => {
    if (root.current) performers.get(root.current)?.direct({ pose, light, manner, isSigned: part === 'foe' });
  }, [likeness, scale, pose, light, manner, part]);

  const { left = 0, top = 0, right = 0, bottom = 0 } = needs?.frame ?? {};
  const across = { left: (left - (needs?.middle ?? 0)) * unit, width: (right - left) * unit };
  return (
    <span
      ref={root}
      className="actor"
      aria-hidden
      data-part={part}
      data-pose={pose ?? undefined}
      data-source={unit > 0 ? likeness?.source : undefined}
    >
      <span className="actor__spot" style={{ '--unit': `${unit}px`, '--lean': shadow ?? 0 }}>
        <canvas ref={shade} className="actor__shadow" style={across} hidden={shadow === null} />
        <canvas
          ref={body}
          className="actor__body"
          style={{
            ...across,
            top: top * unit,
            height: (bottom - top) * unit,
            opacity: likeness?.drawing.opacity,
          }}
        />
      </span>
    </span>
  );
}
