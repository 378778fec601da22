import type { Play } from './play';

export const health = (amount, target = 'hero') => ({ type: 'health', amount, target });
export const status = (id: string, fields = {}) => ({ type: 'status', status: id, ...fields });
export const on = (moment: string, ...effects) => ({ on: moment, effects });
export const named = (id: string, fields = {}) => ({ id, name: id, ...fields });
/** A harmless monster of 10 health. */
export const imp = (id = 'imp', fields = {}) => named(id, { hp: 10, damage: 0, ...fields });
/** The fields of a monster that has this one move. */
export const onlyMove = (fields) => ({ moves: [named('move', fields)] });
/** Options that give the hero the skill `trick`, which is no attack unless it says so. */
export const trick = (fields) => ({ skills: [named('trick', { damage: 0, ...fields })] });

/** Keeps what a formula comes to, for `noted` to read. */
export const note = (formula: string | number, counter = 'note') => ({
  type: 'counter',
  counter,
  set: formula,
});
export const noted = ({ run }: Play, counter = 'note') =>
  run.counters.find(({ id }) => id === counter)?.value ?? 0;

/** Gives a mark's number to the score, so that `marks` can tell in what order they came. */
export const mark = (number: number) => ({ type: 'score', amount: number });
export const marks = ({ events }: Play) =>
  events.flatMap((event) => (event.type === 'SCORE_CHANGED' ? [event.amount] : []));

export const foeHealths = ({ fight }: Play) => fight?.foes.map((foe) => foe.health);
export const use = (play: Play, skillId: string, target?: number) =>
  play.do({ type: 'skill', skillId: play.content.get('skill', skillId).id, target });
