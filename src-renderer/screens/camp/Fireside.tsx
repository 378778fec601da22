import type { ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import type { PersonView } from '../../../src-shared/views/story';
import { Actor } from '../../figures/Actor';
import { type Spot, standingAt } from '../../scene/geometry';
import { CAMPFIRE, CAMP_MOON } from '../../scene/plan';
import { Shatter } from '../run/doors/Verdict';
import './fireside.css';

const HERO_SPOT = { x: CAMPFIRE.x + 172, y: CAMPFIRE.y + 92, size: 250 };

/** Seat 1 first. All lie between the camp's two plates at 1280 x 800, where the picture is wider than the screen. */
const SEATS: readonly Spot[] = [
  { x: 668, y: 815, size: 250 },
  { x: 878, y: 708, size: 205 },
  { x: 585, y: 770, size: 225 },
  { x: 1010, y: 690, size: 205 },
  { x: 725, y: 700, size: 195 },
  { x: 595, y: 885, size: 250 },
];

/** The height of a seat, in a figure's units. */
const SPAN = 340;
const SHADOW_LEAN = 0.9;
const OMEN_SPOT = { x: CAMP_MOON.x, y: CAMP_MOON.y + 60, size: 226 };
const OMEN_HEIGHT = 220;

type Standing = 'speaking' | 'breaking' | 'listening';

function Guest({
  person,
  standing,
}: {
  readonly person: PersonView;
  readonly standing: Standing;
}): ReactNode {
  const { id, figure, art, hasShadow, seat } = person;
  const spot = seat === null ? undefined : SEATS[seat - 1];
  if (!spot) return null;
  return (
    <div
      className="fireside__seat"
      data-person={id}
      data-standing={standing}
      style={{ ...standingAt(spot), zIndex: spot.y }}
    >
      <Actor
        of={figure ?? id}
        art={art}
        part={spot.x < CAMPFIRE.x ? 'hero' : 'portrait'}
        span={SPAN}
        shadow={hasShadow ? SHADOW_LEAN : null}
      />
      {standing === 'breaking' && <Shatter seed={id} told={{ art, tone: 'dread' }} />}
    </div>
  );
}

interface FiresideProps {
  readonly hero: CampView['hero'];
  readonly people: readonly PersonView[];
  readonly speakerId?: string | undefined;
  /** The one who has been called a lie. */
  readonly breakingId?: string | null;
}

/** The hero and the people, round the camp's fire. */
export function Fireside({ hero, people, speakerId, breakingId }: FiresideProps): ReactNode {
  function standingOf({ id }: PersonView): Standing {
    if (id === breakingId) return 'breaking';
    return id === speakerId ? 'speaking' : 'listening';
  }
  return (
    <div className="fireside">
      {people.map((person) => (
        <Guest key={person.id} person={person} standing={standingOf(person)} />
      ))}
      <div className="fireside__seat" style={{ ...standingAt(HERO_SPOT), zIndex: HERO_SPOT.y }}>
        <Actor of={hero.templateId} holding={null} art={hero.art} span={SPAN} shadow={SHADOW_LEAN} />
      </div>
    </div>
  );
}

/** What hangs in the sky, where the moon would be. */
export function Omen({ figure }: { readonly figure: string }): ReactNode {
  return (
    <div className="omen" style={standingAt(OMEN_SPOT, OMEN_HEIGHT)}>
      <Actor of={figure} art={{ emblem: 'all-seeing-eye', imageId: null }} shadow={null} light="#8088a4" />
    </div>
  );
}
