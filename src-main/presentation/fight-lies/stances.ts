import type { Stance } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import { sentences } from '../wording';

/** A pack may give any move any stance, so these name it and promise nothing of what the move does. */
const STANCE_WORDS: Readonly<Record<Stance, { readonly line: Message; readonly move: Message }>> = {
  lunging: { line: msg('It is lunging.'), move: msg('a lunge') },
  flurrying: { line: msg('It is flurrying.'), move: msg('a flurry') },
  rearing: { line: msg('It is rearing.'), move: msg('a rearing move') },
  braced: { line: msg('It is braced.'), move: msg('a brace') },
  chanting: { line: msg('It is chanting.'), move: msg('a chant') },
};

/** The sort of move that is made from a stance, such as "a lunge". */
export function sortOfMove(stance: Stance): string {
  return t(STANCE_WORDS[stance].move);
}

/** In words, all that the figure gives away. */
export function describeFigure({
  stance,
  castsShadow,
}: {
  stance: Stance | null;
  castsShadow: boolean;
}): string {
  return sentences(stance && t(STANCE_WORDS[stance].line), !castsShadow && t('It casts no shadow.'));
}

export function describeMisfit(move: string, shown: Stance, stance: Stance): string {
  return t('{move} is {shown}, but it stood for {truth}.', {
    move,
    shown: sortOfMove(shown),
    truth: sortOfMove(stance),
  });
}
