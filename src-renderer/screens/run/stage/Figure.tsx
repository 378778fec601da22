import { useId, type ReactNode } from 'react';
import type { Art as ArtView } from '../../../../src-shared/views/parts';
import { Backdrop } from '../../../scene/Backdrop';
import { useStore } from '../../../state/store';
import { Art } from '../../../ui';
import { emblemPaths } from '../../../ui/emblem-paths';

/** Art at the size of a statue: an emblem is given thickness, light from above and, under Dread, two ghosts. */
export function Figure({ art }: { readonly art: ArtView }): ReactNode {
  const id = useId();
  const outline = useStore(emblemPaths).get(art.emblem);
  if (art.imageId !== null) return <Art art={art} className="figure" />;
  return (
    <span className="figure">
      <svg viewBox="0 0 512 512" aria-hidden>
        <defs>
          <path id={`${id}-shape`} d={outline} />
          <linearGradient id={`${id}-light`} x1="0.35" y1="0" x2="0.65" y2="1">
            <stop offset="0" className="figure__crown" />
            <stop offset="0.45" className="figure__body" />
            <stop offset="1" className="figure__foot" />
          </linearGradient>
        </defs>
        <use href={`#${id}-shape`} className="figure__edge" />
        <use href={`#${id}-shape`} className="figure__ghost" x="-11" fill="#ff3860" />
        <use href={`#${id}-shape`} className="figure__ghost" x="11" fill="#30d8e8" />
        <use href={`#${id}-shape`} className="figure__side" x="4" y="6" />
        <use href={`#${id}-shape`} fill={`url(#${id}-light)`} />
      </svg>
      <Backdrop plan={{ seed: art.emblem, figure: art.emblem }} />
    </span>
  );
}
