import { HEADINGS, type Point } from '../../../src-shared/commands/wilds';
import { t } from '../../../src-shared/words';
import { gazeOf, showDoor, type ShownDoor } from '../../core/dread';
import { landmarkLike, moved, pointOfKey, sightedLandmark, wildsPlaceOf } from '../../core/places/wilds';
import { emblem } from '../art';
import { type DoorPresenter, type DoorWords, evidenceOf, presentWitnesses } from '../doors';
import { originThemeId, type ViewContext } from '../view-context';
import { wayLabel } from '../wording';
import { firstSign, LANDMARK_SIGNAGE, signOf, trueSign } from './signs';

export function landmarkWords(context: ViewContext): DoorWords {
  return {
    theme: context.content.get('theme', originThemeId(context)),
    kindOf(type) {
      const { label, art, tone } = LANDMARK_SIGNAGE[landmarkLike(type)];
      return { label: t(label), art: emblem(art), tone };
    },
  };
}

/** Null for a chunk that has been entered, or not yet seen. */
export function shownLandmark(context: ViewContext, chunk: Point): ShownDoor | null {
  const door = sightedLandmark(context, chunk);
  return door && !door.isEntered ? showDoor(door, gazeOf(context)) : null;
}

/** What the wind carries from a chunk. */
export function windFrom(context: ViewContext, chunk: Point): ReturnType<typeof evidenceOf> {
  return evidenceOf(presentWitnesses(shownLandmark(context, chunk)?.witnesses, landmarkWords(context)));
}

export const landmarkDoors: DoorPresenter = {
  words: landmarkWords,
  waysOn: (context) =>
    HEADINGS.flatMap((heading) => {
      const beyond = moved(wildsPlaceOf(context.run).chunk, heading);
      const [door, sign] = [shownLandmark(context, beyond), signOf(context, beyond)];
      return door ? [{ door, sign, title: wayLabel(heading, sign.label) }] : [];
    }),
  signsOf(context, key) {
    const chunk = pointOfKey(key);
    return { told: firstSign(context, chunk), truth: trueSign(context, chunk) };
  },
};
