import { isList, isObject, type Key, pathText } from '../json/values';
import { LIMITS } from '../limits';
import { quote } from '../problems/wording';
import type { Fault } from './issues';
import { childShape, narrow, type Shape } from './shape';

/**
 * The lists of a valid value that are longer than a pack's may be. The schemas leave this to the loader, since they
 * also read the content of saved runs, which no later bound may refuse.
 */
export function overlongLists(shape: Shape, value: unknown): Fault[] {
  const faults: Fault[] = [];
  const path: Key[] = [];

  function lookInto(owner: Shape, key: Key, child: unknown): void {
    const inner = typeof child === 'object' ? childShape(owner, key) : undefined;
    if (!inner) return;
    path.push(key);
    look(narrow(inner, child), child);
    path.pop();
  }

  function look(meant: Shape, part: unknown): void {
    const most = (meant.type === 'list' ? meant.most : undefined) ?? LIMITS.members;
    if (isObject(part)) for (const key in part) lookInto(meant, key, part[key]);
    if (!isList(part)) return;
    if (part.length <= most) {
      part.forEach((member, index) => lookInto(meant, index, member));
      return;
    }
    const message = `${quote(pathText(path.slice(-1)))} has ${part.length} members, and the most is ${most}.`;
    faults.push({ code: 'too-large', message, path: [...path] });
  }

  look(narrow(shape, value), value);
  return faults;
}
