import { timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { err, ok, type Result } from '../core/foundation';

export interface Address {
  /** As in a `Host` header: `127.0.0.1:port`. */
  readonly host: string;
  readonly token: string;
}

/**
 * Any page in the player's browser can send a request to a loopback port. Admits only those from the game's own
 * page, and returns the path that follows the token.
 */
export function admit(url: string, headers: IncomingHttpHeaders, address: Address): Result<string, string> {
  if (headers.host !== address.host) return err('This request names another host.');
  if (headers.origin !== undefined && headers.origin !== `http://${address.host}`) {
    return err('This request comes from another site.');
  }
  const [, token = '', path = ''] = /^\/([^/?]*)\/([^?]*)/.exec(url) ?? [];
  return isSameSecret(token, address.token)
    ? ok(path)
    : err('Open the whole address that "dreadward play" printed. It is new each time the game starts.');
}

function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
