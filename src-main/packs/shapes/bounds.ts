import { isList, isObject, pathText, type Path } from '../json/values';
import { LIMITS } from '../limits';
import { quote } from '../problems/wording';
import type { Fault } from './issues';
import { childShape, narrow, type Shape } from './shape';

/**
 * The lists of a valid value that are longer than a pack's may be. The schemas leave this to the loader, since they
 * also read the content of saved runs, which no later bound may refuse.
 */
export function overlongLists(shape: Shape, value: unknown, path: Path = []): Fault[] {
  const meant = narrow(shape, value);
  const most = (meant.type === 'list' ? meant.most : undefined) ?? LIMITS.members;
  if (isList(value) && value.length > most) {
    const message = `${quote(pathText(path.slice(-1)))} has ${value.length} members, and the most is ${most}.`;
    return [{ code: 'too-large', message, path }];
  }
  const children = isList(value) ? [...value.entries()] : Object.entries(isObject(value) ? value : {});
  return children.flatMap(([key, child]) => {
    const inner = typeof child === 'object' ? childShape(meant, key) : undefined;
    return inner ? overlongLists(inner, child, [...path, key]) : [];
  });
}
