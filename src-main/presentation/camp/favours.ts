import type { Badge, Choice, Option } from '../../../src-shared/views/parts';
import { andList, t } from '../../../src-shared/words';
import { chosenFavours, favourLimit, offeredFavours, type Profile, toggleFavour } from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { emblem, itemArt, presentArt } from '../art';
import { describeBlessing } from '../cards/rules-text';
import { menuChoice } from '../choices/button';
import { itemProperties } from '../item';
import { sentences } from '../wording';
import { campOption } from './option';

export function favourBadge(id: string, content: ContentRegistry): Badge {
  const item = content.find('item', id);
  if (item) {
    const explanation = sentences(...itemProperties(item, content));
    return { id, label: item.name, explanation, art: itemArt(item), tone: 'plain' };
  }
  const blessing = content.get('blessing', id);
  const explanation = sentences(describeBlessing(blessing, { content }));
  return { id, label: blessing.name, explanation, art: presentArt(blessing.art, 'sparkles'), tone: 'plain' };
}

function favourOption(favourId: string, profile: Profile, content: ContentRegistry): Option {
  const { label: favour, explanation, art } = favourBadge(favourId, content);
  const face = chosenFavours(profile, content).includes(favourId)
    ? ({ label: t('Give up: {favour}', { favour }), tone: 'treasure' } as const)
    : { label: favour };
  const command = { type: 'toggleFavour', favourId } as const;
  const outcome = toggleFavour(profile, favourId, content);
  return { ...campOption({ ...face, detail: explanation, art }, command, outcome), id: `favour/${favourId}` };
}

/** Says which are taken, and opens the list of `offered`. None where nothing is. */
export function favourChoices(
  profile: Profile,
  content: ContentRegistry,
  offered: readonly string[] = offeredFavours(profile, content),
): Choice[] {
  if (offered.length === 0) return [];
  const chosen = chosenFavours(profile, content).map((id) => favourBadge(id, content));
  const limit = favourLimit(profile, content);
  const title = t('{limit, plural, one {Choose a favour} other {Choose # favours}}', { limit });
  const terms = t(
    'Each run with stakes begins with {limit, plural, one {one favour} other {# favours}} of all that the works offer, for nothing. Your choice stands until you change it.',
    { limit },
  );
  return [
    menuChoice(
      {
        id: 'favours',
        label: title,
        detail: andList(chosen.map(({ label }) => label)) || t('None is taken'),
        art: chosen[0]?.art ?? emblem('sparkles'),
        tone: chosen.length < limit ? 'treasure' : 'plain',
      },
      { title, lines: [terms], options: offered.map((id) => favourOption(id, profile, content)) },
    ),
  ];
}
