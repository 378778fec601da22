import type { BeastView, CampView, Figure } from '../../../src-shared/views/camp';
import { andList, msg, t } from '../../../src-shared/words';
import { type BeastRecord, isWatcher, knowledgeOf, type Profile } from '../../core/camp';
import { hasHits, movesOf, repertoireIn } from '../../core/combatant';
import type { ContentRegistry, MonsterTemplate, Skill } from '../../core/content';
import { monsterArt } from '../art';
import { repeated } from '../cards/effect-text';
import { figureText } from '../cards/figure-text';
import { describeMove, describeRules } from '../cards/rules-text';
import { describePattern } from '../fight-lies';
import { capitalised, moveName, percent, rangeText } from '../wording';
import { figures, type Labelled } from './figures';

const RANKS = { basic: msg('Monster'), elite: msg('Elite'), boss: msg('Boss') };
const SPEEDS = { slow: msg('Slow', 'monster'), normal: msg('Normal', 'speed'), fast: msg('Fast', 'monster') };
const SLAYING = {
  figure: msg('Slain'),
  glimpsed: msg('Kill one, or meet {count} more, to take its measure.'),
  measured: msg(
    '{count, plural, one {# more kill} other {# more kills}} will teach you its moves. So will dying to it.',
  ),
};
const DRIVING_OFF = {
  figure: msg('Driven off'),
  glimpsed: msg('Drive it off, or meet {count} more, to take its measure.'),
  measured: msg(
    '{count, plural, one {# more win} other {# more wins}} will teach you its moves. So will dying to it.',
  ),
};

function describeHabit(move: Skill, monster: MonsterTemplate, content: ContentRegistry): Figure {
  const card = { content };
  const hits = repeated(
    t('{amount} damage', { amount: figureText(move.damage ?? monster.damage, card) }),
    move.hits,
    card,
  );
  const workings = describeMove(move, hasHits(move, monster.damage) ? hits : null, card) || t('no attack');
  return {
    label: moveName(move),
    value: capitalised(move.windUp ? t('after a wind-up, {workings}', { workings }) : workings),
  };
}

function describeHabits(monster: MonsterTemplate, content: ContentRegistry): Figure[] {
  const turningPoints = andList(monster.phases.map(({ below }) => percent(below)));
  const pattern = describePattern(repertoireIn(undefined, monster, content));
  return [
    ...movesOf(monster).map((move) => describeHabit(move, monster, content)),
    ...(pattern ? figures([t('Pattern'), pattern]) : []),
    ...describeRules(monster, { content }).map((text) => ({
      label: t('Its nature'),
      value: capitalised(text),
    })),
    ...(turningPoints
      ? figures([t('Changes'), t('At {shares} of its health', { shares: turningPoints })])
      : []),
  ];
}

function presentBeast(record: BeastRecord, monster: MonsterTemplate, content: ContentRegistry): BeastView {
  const knowledge = knowledgeOf(record, content);
  const { meetingsForFigures, killsForMoves } = content.tuning.camp.bestiary;
  const words = isWatcher(monster.id, content) ? DRIVING_OFF : SLAYING;
  const next = {
    glimpsed: t(words.glimpsed, { count: meetingsForFigures - record.met }),
    measured: t(words.measured, { count: killsForMoves - record.killed }),
    mastered: null,
  };
  const measures: Labelled[] = [
    [t('Health'), rangeText(monster.hp)],
    [t('Armour'), monster.armor],
    [t('Speed'), t(SPEEDS[monster.speed])],
  ];
  return {
    id: monster.id,
    name: monster.name,
    rank: t(RANKS[monster.type]),
    description: monster.description,
    art: monsterArt(monster),
    figures: figures(
      ...(knowledge === 'glimpsed' ? [] : measures),
      [t('Met'), record.met],
      [t(words.figure), record.killed],
      [t('Killed you'), record.diedTo],
    ),
    moves: knowledge === 'mastered' ? describeHabits(monster, content) : [],
    next: next[knowledge],
  };
}

/** In the order of first meeting. */
export function presentBestiary({ bestiary }: Profile, content: ContentRegistry): CampView['bestiary'] {
  const known = bestiary.flatMap((record) => {
    const monster = content.find('monster', record.id);
    return monster?.inBestiary ? [presentBeast(record, monster, content)] : [];
  });
  const met = new Set(known.map(({ id }) => id));
  return {
    known,
    unknownCount: content.all('monster').filter(({ id, inBestiary }) => inBestiary && !met.has(id)).length,
  };
}
