import { useState, type ReactNode } from 'react';
import type { Art as ArtView, Tone } from '../../src-shared/views/parts';
import { useArtUrl } from '../api';
import { useStore } from '../state/store';
import { emblemPaths } from './emblem-paths';

interface Look {
  /** Without one it takes the colour of the text around it. */
  readonly tone?: Tone;
  readonly className?: string;
}

/** A built-in emblem, 1.5em square unless its class says otherwise. It is decoration: name it in text. */
export function Emblem({ name, tone, className = '' }: Look & { readonly name: string }): ReactNode {
  const paths = useStore(emblemPaths);
  return (
    <svg className={`emblem ${className}`} data-tone={tone} viewBox="0 0 512 512" aria-hidden>
      <path d={paths.get(name) ?? paths.get('help')} />
    </svg>
  );
}

/** A pack's image, or its emblem where there is no image or it cannot be loaded. */
export function Art({ art, tone, className = '' }: Look & { readonly art: ArtView }): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const url = useArtUrl(art.imageId);
  if (url === null || url === brokenUrl)
    return <Emblem name={art.emblem} tone={tone} className={className} />;
  return (
    <img
      className={`emblem ${className}`}
      src={url}
      alt=""
      draggable={false}
      onError={() => setBrokenUrl(url)}
    />
  );
}
