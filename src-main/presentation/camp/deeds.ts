import { commaList, type Message, msg, t } from '../../../src-shared/words';
import { type Earned, isMet, isWatcher, type Profile, progressTowards } from '../../core/camp';
import type { ContentRegistry, UnlockCondition } from '../../core/content';
import { sentences, theName } from '../wording';

type Total = Extract<UnlockCondition, { type: 'total' }>['of'];

const TOTAL_DEEDS: Record<Total, Message<'goal' | 'done'>> = {
  runs: msg('Finish {goal, plural, one {# run} other {# runs}} ({done} so far)'),
  extractions: msg('Come back alive {goal, plural, one {# time} other {# times}} ({done} so far)'),
  victories: msg('Win {goal, plural, one {# run} other {# runs}} ({done} so far)'),
  deaths: msg('Be lost {goal, plural, one {# time} other {# times}} ({done} so far)'),
  kills: msg('Kill {goal, plural, one {# monster} other {# monsters}} ({done} so far)'),
  goldBanked: msg('Bank {goal} gold ({done} so far)'),
  liesCaught: msg('Catch {goal, plural, one {# lie} other {# lies}} ({done} so far)'),
  monstersMet: msg('Meet {goal, plural, one {# kind} other {# kinds}} of monster ({done} so far)'),
  worksBuilt: msg('Build {goal, plural, one {# work} other {# works}} ({done} so far)'),
  contractsDone: msg('Fulfil {goal, plural, one {# contract} other {# contracts}} ({done} so far)'),
};

/** What the player must do to open a place or earn a hero. */
export function describeLock(
  { unlockCondition: condition }: Earned,
  profile: Profile,
  content: ContentRegistry,
): string {
  return condition ? describeCondition(condition, profile, content) : t('Its pack keeps it shut');
}

function describeCondition(condition: UnlockCondition, profile: Profile, content: ContentRegistry): string {
  switch (condition.type) {
    case 'all':
    case 'any': {
      const left = condition.conditions.filter((deed) => !isMet(deed, profile));
      const deeds = left.map((deed) => describeCondition(deed, profile, content));
      return condition.type === 'all'
        ? sentences(...deeds)
        : t('One of these: {deeds}', { deeds: commaList(deeds) });
    }
    case 'extract': {
      const place = theName(content.get('dungeon', condition.dungeon).name);
      return condition.floor > 1
        ? t('Leave {place} alive from floor {floor} or deeper', { place, floor: condition.floor })
        : t('Leave {place} alive', { place });
    }
    case 'kill': {
      const { done, goal } = progressTowards(condition, profile);
      const values = { foe: theName(content.get('monster', condition.monster).name), goal, done };
      return isWatcher(condition.monster, content)
        ? t('{goal, plural, =1 {Drive off {foe}} other {Drive off {foe} # times ({done} so far)}}', values)
        : t('{goal, plural, =1 {Kill {foe}} other {Kill {foe} # times ({done} so far)}}', values);
    }
    case 'win':
      return t('Win {place}', { place: theName(content.get('dungeon', condition.dungeon).name) });
    case 'built':
      return t('Build {work}', { work: theName(content.get('work', condition.work).name) });
    case 'total': {
      const { done, goal } = progressTowards(condition, profile);
      return t(TOTAL_DEEDS[condition.of], { done, goal });
    }
    case 'item':
      return t('Bring {item} back to camp', { item: theName(content.get('item', condition.item).name) });
  }
}
