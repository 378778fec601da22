import {
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Point } from '../../../src-shared/commands/wilds';
import type { Palette } from '../../../src-shared/views/parts';
import { TILE_MARKS, type WildsMap } from '../../../src-shared/views/wilds';
import { Art, Emblem, Tooltip } from '../../ui';
import { sendMove } from '../run/MoveWarning';
import { areaAround, focusOf, type Frame } from './camera';
import { Ground } from './Ground';

interface LandViewProps {
  readonly map: WildsMap;
  /** The tiles that the last command walked over, if it was a walk. */
  readonly walked: readonly Point[];
  readonly palette: Palette;
  readonly chill: number;
  readonly frame: Frame;
  /** CSS pixels to a tile. */
  readonly tileSize: number;
}

const STEP_MS = 70;
const LONGEST_WALK_MS = 600;

/** One chunk, with the camera on the hero. Its size in `em` is in tiles. */
export function LandView({ map, walked, palette, chill, frame, tileSize }: LandViewProps): ReactNode {
  const land = useRef<HTMLDivElement>(null);
  const hero = useRef<HTMLDivElement>(null);
  const [replayed, setReplayed] = useState<readonly Point[] | null>(null);
  const isStill = replayed === walked || document.documentElement.dataset.motion === 'reduced';
  const start = isStill ? undefined : walked[0];
  const focusAt = (at: Point): Point => focusOf({ ...map, hero: at }, frame);
  const area = areaAround([map.hero, ...walked].map(focusAt), frame);
  const shift = ([x, y]: Point, sign: number): string =>
    `translate(${String(Math.round(sign * x * tileSize))}px, ${String(Math.round(sign * y * tileSize))}px)`;
  const placed = ([x, y]: Point): CSSProperties => ({ transform: shift([x, y], 1) });

  const replayWalk = useEffectEvent((): (() => void) | undefined => {
    if (!start) return;
    const timing = {
      duration: Math.min(LONGEST_WALK_MS, STEP_MS * Math.sqrt(walked.length)),
      easing: 'ease-out',
    };
    const stride = hero.current?.animate({ transform: walked.map((at) => shift(at, 1)) }, timing);
    const pan = land.current?.animate(
      { transform: [start, map.hero].map((at) => shift(focusAt(at), -1)) },
      timing,
    );
    // The dark that was held off for one step is too little to see, and not worth painting again.
    if (walked.length > 2) {
      pan?.finished.then(
        () => setReplayed(walked),
        () => undefined,
      );
    }
    return () => {
      stride?.cancel();
      pan?.cancel();
    };
  });
  useLayoutEffect(() => replayWalk(), [walked]);

  function travelTo({ clientX, clientY, currentTarget }: MouseEvent): void {
    const corner = currentTarget.getBoundingClientRect();
    const to: Point = [
      Math.floor((clientX - corner.x) / tileSize),
      Math.floor((clientY - corner.y) / tileSize),
    ];
    const isSeen = (map.tiles[to[1]]?.[to[0]] ?? TILE_MARKS.unseen) !== TILE_MARKS.unseen;
    if (isSeen && map.headings.length > 0) sendMove({ type: 'travel', to }, map.warnings.travel);
  }

  return (
    <div
      ref={land}
      className="wilds__land"
      style={{ fontSize: tileSize, transform: shift(focusAt(map.hero), -1) }}
      aria-hidden
      onClick={travelTo}
    >
      <Ground
        map={map}
        palette={palette}
        area={area}
        vignette={{ from: focusAt(start ?? map.hero), to: focusAt(map.hero), frame, chill }}
        tileSize={tileSize}
      />
      {map.markers.map(({ id, at, kind, art, tone, label, spent, warning, command }) => (
        <Tooltip key={id} content={label}>
          <div
            className="wilds__marker"
            style={placed(at)}
            data-marker={id}
            data-kind={kind}
            data-tone={spent ? 'muted' : tone}
            onClick={(event) => {
              event.stopPropagation();
              sendMove(command, warning);
            }}
          >
            <Art art={art} />
          </div>
        </Tooltip>
      ))}
      <div ref={hero} className="wilds__hero" style={placed(map.hero)} data-at={map.hero.join()}>
        <Emblem name="cowled" />
      </div>
    </div>
  );
}
