import { HERO, scopeOf } from '../../core/combatant';
import { holds } from '../../core/content';
import { withShownFight } from '../../core/dread';
import { authoredRoomOf, currentRoomOf, dungeonOf } from '../../core/places/dungeon';
import type { ViewContext } from '../view-context';

/** Conditions are asked of the fight as it is shown, so that no text can give a lie away by accident. */
export function firstThatHolds(
  context: ViewContext,
  texts: readonly { readonly if?: string | undefined; readonly text: string }[] | undefined,
): string | undefined {
  if (!texts) return undefined;
  const scope = scopeOf({ run: withShownFight(context), content: context.content }, { self: HERO });
  return texts.find((each) => holds(each.if, scope))?.text;
}

export function lessonHere(context: ViewContext): string | null {
  const dungeon = dungeonOf(context.run);
  return (
    firstThatHolds(context, authoredRoomOf(dungeon, currentRoomOf(dungeon), context.content)?.lessons) ?? null
  );
}
