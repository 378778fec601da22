/** Deep enough to reach a dungeon's floors. A part at that depth is written, and remembered, whole. */
const LEVELS_REMEMBERED = 6;

const known = new WeakMap<object, string>();

/** As `JSON.stringify`, for state, which is never changed in place: only what a command replaced is written again. */
export function stateJson(state: object): string {
  return jsonOf(state, LEVELS_REMEMBERED);
}

function jsonOf(value: unknown, levels: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  let json = known.get(value);
  if (json === undefined) {
    json = levels > 0 ? joinMembers(value, levels - 1) : JSON.stringify(value);
    known.set(value, json);
  }
  return json;
}

function joinMembers(value: object, levels: number): string {
  // The long lists, the log and the recording, gain members but never change one.
  if (Array.isArray(value)) return `[${Array.from(value, (member) => jsonOf(member, 0)).join()}]`;
  const members: string[] = [];
  for (const [key, member] of Object.entries(value)) {
    if (member !== undefined) members.push(`${JSON.stringify(key)}:${jsonOf(member, levels)}`);
  }
  return `{${members.join()}}`;
}
