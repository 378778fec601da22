import type { RunCommand } from '../../../../src-shared/commands/run';
import type { RoomType } from '../../../../src-shared/vocabulary';
import { against, type ShownDoor } from '../../../core/dread';
import { sum } from '../../../core/foundation';
import type { Glance } from '../../../presentation/glance';
import { bestOf } from '../choosing';
import type { Pause } from '../exploring/pause';
import { type Odds, reckonOdds } from './odds';

/** Which lies a bot calls: none, only a fight's, those that the evidence proves, or any that it hints at. */
export type Suspicion = 'none' | 'ofFoes' | 'reasoned' | 'paranoid';

/** What a room gives more, or costs less, once its lie is caught. */
const WORTH_OF_A_CATCH = 3;
const AS_GOOD_AS_PROVED = 0.1;

/** A fight's lies are always proved, by a shadow or a stance. */
export function callFoe(view: Glance, suspicion: Suspicion): RunCommand | undefined {
  if (suspicion === 'none') return undefined;
  const calls = view.foes().flatMap(({ number: target, castsShadow, stance, intentStance }): RunCommand[] => {
    if (!castsShadow) return [{ type: 'callPhantom', target }];
    return stance === intentStance ? [] : [{ type: 'callIntent', target }];
  });
  return calls.find((call) => view.allows(call));
}

/** Calls a door at hand, whether or not the bot means to go through it. */
export function callDoor(view: Glance, suspicion: Suspicion): RunCommand | undefined {
  const calls = suspicion === 'reasoned' || suspicion === 'paranoid' ? view.legal('callDoor') : [];
  if (calls.length === 0) return undefined;
  const odds = reckonOdds(view);
  function seemsFalse({ id, sign, witnesses }: ShownDoor): boolean {
    if (sign === 'hidden') return false;
    if (suspicion === 'paranoid') return witnesses !== null && against(sign, witnesses).length > 0;
    return (odds.get(id)?.get(sign) ?? 0) < AS_GOOD_AS_PROVED;
  }
  const suspects = view.doors().filter(seemsFalse);
  return calls.find(({ doorId }) => suspects.some(({ id }) => id === doorId));
}

/** A door that the bot is about to go through. */
export interface Prospect {
  readonly doorId: string;
  readonly odds: Odds;
  /** What it would save by turning aside, were it to learn that the room is of this type. */
  readonly regretOf: (type: RoomType) => number;
}

/** A call or the keyhole, where what it may bring is worth its Dread. */
export function testDoor(
  { view, outlook }: Pause,
  { doorId, odds, regretOf }: Prospect,
): RunCommand | undefined {
  const sign = view.doors().find(({ id }) => id === doorId)?.sign;
  if (sign === undefined || odds.size < 2) return undefined;
  const { keyhole, wrongCall, caught } = outlook.content.tuning.dread.doors;
  const knowing = sum([...odds].map(([type, chance]) => chance * regretOf(type)));
  const isTrue = sign === 'hidden' ? 1 : (odds.get(sign) ?? 0);
  const calling =
    (1 - isTrue) * (WORTH_OF_A_CATCH + caught * outlook.dreadPrice) - isTrue * wrongCall * outlook.dreadPrice;
  const tests: { command: RunCommand; worth: number }[] = [
    { command: { type: 'keyhole', doorId }, worth: knowing - keyhole * outlook.dreadPrice },
    { command: { type: 'callDoor', doorId }, worth: knowing + calling },
  ];
  const open = tests.filter(({ command }) => view.allows(command));
  return bestOf(open, ({ worth }) => worth, 0)?.command;
}
