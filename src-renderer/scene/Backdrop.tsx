import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useStore } from '../state/store';
import { emblemPaths } from '../ui/emblem-paths';
import { SCENE_WIDTH } from './geometry';
import { commissionPicture } from './painter';
import type { Plan } from './plan';
import './scene.css';

/** Sharper than this costs time that the eye does not repay. */
const SCALES = { least: 0.7, most: 1.5 };

/** The painted part of a scene. It is painted again only when its plan changes. */
export function Backdrop({ plan }: { readonly plan: Plan }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outlines = useStore(emblemPaths);
  const [painted, setPainted] = useState<{ seed: string; fingerprint: string } | null>(null);
  const fingerprint = JSON.stringify(plan);

  const commission = useEffectEvent((surface: HTMLCanvasElement) => {
    const wanted = (surface.offsetWidth * devicePixelRatio) / SCENE_WIDTH;
    const scale = Math.min(SCALES.most, Math.max(SCALES.least, wanted));
    return commissionPicture({ plan, scale, outlines }, (picture) => {
      surface.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
      setPainted({ seed: plan.seed, fingerprint });
    });
  });

  useEffect(() => {
    if (!canvas.current || outlines.size === 0) return undefined;
    return commission(canvas.current);
  }, [fingerprint, outlines]);

  return (
    <canvas
      ref={canvas}
      className="backdrop"
      aria-hidden
      data-state={painted?.seed === plan.seed ? 'shown' : 'leaving'}
      data-painting={painted?.fingerprint === fingerprint ? undefined : ''}
    />
  );
}
