/** Stands for an id that leads nowhere. It is well formed, so that validation does not report it a second time. */
export const UNRESOLVED_ID = 'unresolved';

export function packOf(fullId: string): string {
  return fullId.slice(0, fullId.indexOf(':'));
}

/** Of a full id or a bare one. */
export function bareOf(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}
