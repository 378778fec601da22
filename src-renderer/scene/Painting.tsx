import { useState, type ReactNode } from 'react';
import { useArtUrl } from '../api';
import './painting.css';

interface PaintingProps {
  readonly imageId: string | null;
  /** What the game draws, where the pack has no painting or it cannot be loaded. */
  readonly children: ReactNode;
}

/** A pack's own backdrop, cropped to fill its scene. */
export function Painting({ imageId, children }: PaintingProps): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const url = useArtUrl(imageId);
  if (url === null || url === brokenUrl) return children;
  return <img className="painting" src={url} alt="" draggable={false} onError={() => setBrokenUrl(url)} />;
}
