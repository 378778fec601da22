import type { BeastView, CampView, Figure } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { type BeastRecord, isWatcher, knowledgeOf, type Profile } from '../../core/camp';
import { hasHits, movesOf } from '../../core/combatant';
import type { ContentRegistry, MonsterTemplate, Skill } from '../../core/content';
import { monsterArt } from '../art';
import { repeated } from '../cards/effect-text';
import { figureText } from '../cards/figure-text';
import { describeMove, describeRules } from '../cards/rules-text';
import { capitalised, counted, percent, rangeText } from '../wording';
import { figures } from './figures';

const RANKS = { basic: 'Monster', elite: 'Elite', boss: 'Boss' };
const SLAYING = { figure: 'Slain', advice: 'Kill one', deed: 'kill' };
const DRIVING_OFF = { figure: 'Driven off', advice: 'Drive it off', deed: 'win' };

function describeHabit(move: Skill, monster: MonsterTemplate, content: ContentRegistry): Figure {
  const card = { content };
  const hits = repeated(
    t('{amount} damage', { amount: figureText(move.damage ?? monster.damage, card) }),
    move.hits,
    card,
  );
  const workings = describeMove(move, hasHits(move, monster.damage) ? hits : null, card) || 'no attack';
  return { label: move.name, value: capitalised(move.windUp ? `after a wind-up, ${workings}` : workings) };
}

function describeHabits(monster: MonsterTemplate, content: ContentRegistry): Figure[] {
  const turningPoints = monster.phases.map(({ below }) => percent(below)).join(' and ');
  return [
    ...movesOf(monster).map((move) => describeHabit(move, monster, content)),
    ...describeRules(monster, { content }).map((text) => ({ label: 'Its nature', value: capitalised(text) })),
    ...(turningPoints ? figures({ Changes: `At ${turningPoints} of its health` }) : []),
  ];
}

function presentBeast(record: BeastRecord, monster: MonsterTemplate, content: ContentRegistry): BeastView {
  const knowledge = knowledgeOf(record, content);
  const { meetingsForFigures, killsForMoves } = content.tuning.camp.bestiary;
  const words = isWatcher(monster.id, content) ? DRIVING_OFF : SLAYING;
  const next = {
    glimpsed: `${words.advice}, or meet ${meetingsForFigures - record.met} more, to take its measure.`,
    measured: `${counted(killsForMoves - record.killed, `more ${words.deed}`)} will teach you its moves. So will dying to it.`,
    mastered: null,
  };
  const measures = {
    Health: rangeText(monster.hp),
    Armour: monster.armor,
    Speed: capitalised(monster.speed),
  };
  return {
    id: monster.id,
    name: monster.name,
    rank: RANKS[monster.type],
    description: monster.description,
    art: monsterArt(monster),
    figures: figures({
      ...(knowledge === 'glimpsed' ? {} : measures),
      Met: record.met,
      [words.figure]: record.killed,
      'Killed you': record.diedTo,
    }),
    moves: knowledge === 'mastered' ? describeHabits(monster, content) : [],
    next: next[knowledge],
  };
}

/** In the order of first meeting. */
export function presentBestiary({ bestiary }: Profile, content: ContentRegistry): CampView['bestiary'] {
  const known = bestiary.flatMap((record) => {
    const monster = content.find('monster', record.id);
    return monster ? [presentBeast(record, monster, content)] : [];
  });
  return { known, unknownCount: content.all('monster').length - known.length };
}
