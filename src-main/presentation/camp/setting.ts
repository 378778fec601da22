import type { HomeView, TitleView } from '../../../src-shared/views/game';
import type { ContentRegistry } from '../../core/content';
import { presentArt } from '../art';
import { presentMusic } from '../audio/music';

export function presentTitle(content: ContentRegistry): TitleView {
  const { name, tagline, backdrop, music } = content.get('title', content.tuning.defaults.title);
  return { name, tagline, backdropId: backdrop ?? null, music: presentMusic(music) };
}

export function presentHome(content: ContentRegistry): HomeView {
  const { name, greeting, invitation, backdrop, music, tabs, merchant } = content.get(
    'camp',
    content.tuning.defaults.camp,
  );
  return {
    name,
    greeting,
    invitation,
    backdropId: backdrop ?? null,
    music: presentMusic(music) ?? presentTitle(content).music,
    tabs,
    merchant: {
      greeting: merchant.greeting,
      art: presentArt(merchant.art, 'scales'),
      figure: merchant.figure ?? null,
    },
  };
}
