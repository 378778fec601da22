import { HERO, scopeOf } from '../../core/combatant';
import { holds } from '../../core/content';
import { withShownFight } from '../../core/dread';
import { authoredRoomOf, currentRoomOf, dungeonOf } from '../../core/places/dungeon';
import type { ViewContext } from '../view-context';

/** Its conditions are asked of the fight as it is shown, so that no lesson can give a lie away by accident. */
export function lessonHere(context: ViewContext): string | null {
  const { run, content } = context;
  const dungeon = dungeonOf(run);
  const lessons = authoredRoomOf(dungeon, currentRoomOf(dungeon), content)?.lessons;
  if (!lessons) return null;
  const scope = scopeOf({ run: withShownFight(context), content }, { self: HERO });
  return lessons.find((lesson) => holds(lesson.if, scope))?.text ?? null;
}
