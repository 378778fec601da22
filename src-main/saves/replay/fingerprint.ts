const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** State is never changed in place, so only the parts that a command replaced are hashed again. */
const known = new WeakMap<object, number>();

function hashText(text: string): number {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash;
}

function mix(left: number, right: number): number {
  const mixed = Math.imul(Math.imul(left, 0x9e3779b1) ^ right, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) ^ (mixed >>> 13);
}

function hashMembers(value: object): number {
  if (Array.isArray(value)) return value.reduce<number>((hash, member) => mix(hash, hashOf(member)), 1);
  // A sum, because loading a save puts an object's keys in another order.
  let total = 0;
  for (const [key, member] of Object.entries(value)) {
    if (member !== undefined) total = (total + mix(hashText(key), hashOf(member))) | 0;
  }
  return total;
}

function hashOf(value: unknown): number {
  if (typeof value === 'string') return ~hashText(value);
  if (typeof value !== 'object' || value === null) return hashText(String(value));
  const hash = known.get(value) ?? hashMembers(value);
  known.set(value, hash);
  return hash;
}

/** A 32-bit hash of a JSON value, the same before and after a save. */
export function fingerprint(value: unknown): number {
  return hashOf(value) >>> 0;
}
