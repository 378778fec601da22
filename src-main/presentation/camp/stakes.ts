import type { DungeonCard } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { depthWonIn, entryOf, openDepths, type Profile, shadeWaitingIn, wagerOf } from '../../core/camp';
import { type ContentRegistry, depthTerms } from '../../core/content';
import { leastDread, raisedByWager, type Stakes, startingDread } from '../../core/dread';
import { describeDepthPay } from '../depths';
import { describeHoard, shadeName } from '../shade';
import { describeMight } from '../wager';
import { capitalised, sentences } from '../wording';

/** For the loadout, which is packed for no one place. */
export function describeWager(profile: Profile, content: ContentRegistry): string | null {
  const wager = wagerOf(profile, content);
  const least = raisedByWager(0, wager, content);
  if (least === 0) return null;
  return sentences(
    t('Riches draw the eye: with these, Dread is never below {least}.', { least }),
    describeMight(wager, content),
  );
}

export function describeWagerAt(
  place: Omit<Stakes, 'wager'>,
  profile: Profile,
  content: ContentRegistry,
): string | null {
  const stakes = { ...place, wager: wagerOf(profile, content) };
  const [start, least] = [startingDread(stakes, content), leastDread(stakes, content)];
  const bare = startingDread(place, content);
  const might = describeMight(stakes.wager, content);
  if (start === bare && least === leastDread(place, content)) return might;
  const dread = t('Riches draw the eye: Dread begins at {start} (+{rise}), and never falls below {least}.', {
    start,
    rise: start - bare,
    least,
  });
  return sentences(dread, might);
}

export function describeShadeIn(
  dungeonId: string,
  profile: Profile,
  content: ContentRegistry,
): string | null {
  const shade = shadeWaitingIn(profile, dungeonId, content);
  if (!shade) return null;
  const unseen = (entryOf(profile.shades ?? [], dungeonId)?.items.length ?? 0) - shade.items.length;
  return capitalised(
    t('{shade} waits on floor {floor} with {goods}. Your next run there is the one chance to take it back.', {
      shade: shadeName(content),
      floor: shade.floor,
      goods: describeHoard(shade, content, unseen),
    }),
  );
}

function presentDepths(dungeonId: string, profile: Profile, content: ContentRegistry): DungeonCard['depths'] {
  const open = openDepths(profile, dungeonId, content);
  return (open.length > 0 ? [0, ...open] : []).map((depth) => {
    const terms = depthTerms({ depth }, content);
    return {
      level: depth,
      rules: terms.rules.toReversed().map(({ name, description }) => ({ label: name, value: description })),
      pay: describeDepthPay(terms),
      wager: describeWagerAt({ dungeonId, depth }, profile, content),
      isWon: depth <= (depthWonIn(profile, dungeonId) ?? 0),
    };
  });
}

export function presentStakes(
  dungeonId: string,
  profile: Profile,
  content: ContentRegistry,
): Pick<DungeonCard, 'depths' | 'wager' | 'shade'> {
  return {
    depths: presentDepths(dungeonId, profile, content),
    wager: describeWagerAt({ dungeonId }, profile, content),
    shade: describeShadeIn(dungeonId, profile, content),
  };
}
