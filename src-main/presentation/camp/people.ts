import { SEAT_COUNT } from '../../../src-shared/vocabulary';
import type { PersonView } from '../../../src-shared/views/story';
import type { PersonTemplate } from '../../core/content';
import { presentArt } from '../art';

/** Each has the seat that they ask for, if nobody before them did. The rest take what is free. */
export function presentPeople(people: readonly PersonTemplate[]): PersonView[] {
  const holderOf = (seat: number): PersonTemplate | undefined => people.find((each) => each.seat === seat);
  const free = Array.from({ length: SEAT_COUNT }, (_, index) => index + 1).filter((seat) => !holderOf(seat));
  return people.map((person) => {
    const { id, name, description, figure, art, shadow, seat } = person;
    return {
      id,
      name,
      description,
      figure: figure ?? null,
      art: presentArt(art, 'cowled'),
      hasShadow: shadow,
      seat: seat !== undefined && holderOf(seat) === person ? seat : (free.shift() ?? null),
    };
  });
}
