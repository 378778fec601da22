import { type Heading, HEADINGS, type Point } from '../../../src-shared/commands/wilds';
import type { Marker } from '../../../src-shared/views/wilds';
import { t } from '../../../src-shared/words';
import { currentChunkOf, LANDMARKS, type Landmark, moved, rumouredChunk } from '../../core/places/wilds';
import type { ViewContext } from '../view-context';
import { standingMarkers } from '../wilds/markers';
import { LANDMARK_SIGNAGE, signOf } from '../wilds/signs';

export type Sight = Pick<Marker, 'id' | 'at' | 'kind' | 'spent'>;

export interface GlancedLand {
  readonly chunk: Point;
  readonly at: Point;
  /** What stands on the tiles that have been seen. */
  readonly sights: readonly Sight[];
  /** What each trail is said to lead to. Null where Dread hides it, or it has been used up. */
  readonly trails: readonly {
    readonly heading: Heading;
    readonly to: Point;
    readonly sign: Landmark | null;
  }[];
  readonly landmark: Landmark;
  readonly rumour: Point | null;
}

export function glanceAtLand(context: ViewContext): GlancedLand {
  const current = currentChunkOf(context.run, context.content);
  const { chunk, at } = current.place;
  const trails = HEADINGS.map((heading) => {
    const to = moved(chunk, heading);
    const { label } = signOf(context, to);
    return { heading, to, sign: LANDMARKS.find((each) => t(LANDMARK_SIGNAGE[each].label) === label) ?? null };
  });
  const sights = standingMarkers(context, current).map(({ id, at: where, kind, spent }) => ({
    id,
    at: where,
    kind,
    spent,
  }));
  return { chunk, at, sights, trails, landmark: current.chunk.landmark, rumour: rumouredChunk(current) };
}
