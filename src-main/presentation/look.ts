import type { Scene } from '../../src-shared/views/scene';
import { presentArt } from './art';
import { themeList, type ViewContext } from './view-context';

/** All that a theme says of how a scene is painted. */
export function presentLook(
  { content }: ViewContext,
  themeId: string,
): Pick<Scene, 'palette' | 'architecture' | 'props'> {
  const { palette, architecture } = content.get('theme', themeId);
  const props = themeList(themeId, (theme) => theme.props, content).map((art) =>
    presentArt(art, 'stone-pile'),
  );
  return { palette, architecture, props };
}
