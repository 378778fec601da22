import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useStore } from '../state/store';
import { emblemPaths } from '../ui/emblem-paths';
import { SCENE_WIDTH } from './geometry';
import { commissionPicture } from './painter';
import type { ScenePlan } from './plan';
import './scene.css';

/** Sharper than this costs time that the eye does not repay. */
const MOST_SCALE = 1.5;

/** The painted part of a scene. It is painted again only when its plan or its size changes. */
export function Backdrop({ plan }: { readonly plan: ScenePlan }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outlines = useStore(emblemPaths);
  const [scale, setScale] = useState(0);
  const [painted, setPainted] = useState<{ seed: string; fingerprint: string } | null>(null);
  const fingerprint = JSON.stringify([plan, scale]);
  const ready = outlines.size > 0 && scale > 0;

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const width = entry?.contentRect.width ?? 0;
      setScale(Math.min(MOST_SCALE, (width * devicePixelRatio) / SCENE_WIDTH));
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  const commission = useEffectEvent(() =>
    commissionPicture({ plan, scale, outlines }, (picture) => {
      canvas.current?.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(picture);
      setPainted({ seed: plan.seed, fingerprint });
    }),
  );

  useEffect(() => (ready ? commission() : undefined), [fingerprint, ready]);

  return (
    <canvas
      ref={canvas}
      className="backdrop"
      aria-hidden
      data-full-size={scale < MOST_SCALE ? '' : undefined}
      data-state={painted?.seed === plan.seed ? 'shown' : 'leaving'}
      data-painting={painted?.fingerprint === fingerprint ? undefined : ''}
    />
  );
}
