import { useEffect, useMemo, useState } from 'react';
import type { DrawingRequest } from '../../src-shared/channels/figures';
import type { Art } from '../../src-shared/views/parts';
import { api, onHostChange, useArtUrl } from '../api';
import { createStore, useStore } from '../state/store';
import { emblemPaths } from '../ui/emblem-paths';
import { type Likeness, likenessOfEmblem, likenessOfPicture } from './likeness';

/** Enough for a fight, its hero and what stands about. */
const MOST_KEPT = 10;

const reloads = createStore(0);
const asked = new Map<string, Promise<Likeness | null>>();
const answered = new Map<string, Likeness | null>();

export function followFigureChanges(): void {
  onHostChange('packs', () => {
    asked.clear();
    answered.clear();
    reloads.set(reloads.get() + 1);
  });
}

async function fetchLikeness(request: DrawingRequest, url: string | null): Promise<Likeness | null> {
  const reply = await api.getDrawing(request);
  if (reply.success && reply.value) return { drawing: reply.value, source: 'figure' };
  if (url === null) return null;
  const picture = Object.assign(new Image(), { src: url });
  return picture.decode().then(
    () => likenessOfPicture(picture),
    () => null,
  );
}

function ask(key: string, request: DrawingRequest, url: string | null): Promise<Likeness | null> {
  const answer = asked.get(key) ?? fetchLikeness(request, url);
  asked.delete(key);
  asked.set(key, answer);
  for (const oldest of [...asked.keys()].slice(0, -MOST_KEPT)) {
    asked.delete(oldest);
    answered.delete(oldest);
  }
  return answer.then((likeness) => {
    if (asked.get(key) === answer) answered.set(key, likeness);
    return likeness;
  });
}

/** Undefined until the host has answered. Where there is neither figure nor picture, it is the emblem in `colour`. */
export function useLikeness({ of, holding }: DrawingRequest, art: Art, colour: string): Likeness | undefined {
  const url = useArtUrl(art.imageId);
  const key = JSON.stringify([of, holding ?? String(holding), url, useStore(reloads)]);
  const [last, setLast] = useState<{ of: string; likeness: Likeness | null }>();
  const paths = useStore(emblemPaths);

  useEffect(() => {
    let isWanted = true;
    void ask(key, { of, holding }, url).then((likeness) => isWanted && setLast({ of, likeness }));
    return () => void (isWanted = false);
  }, [key, of, holding, url]);

  const found = last?.of === of ? last.likeness : answered.get(key);
  const path = found === null ? (paths.get(art.emblem) ?? paths.get('help')) : undefined;
  const emblem = useMemo(
    () => (path === undefined ? undefined : likenessOfEmblem(path, colour)),
    [path, colour],
  );
  return found ?? emblem;
}
