import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Channel, Reply } from '../../src-shared/channels';
import { err } from '../core/foundation';
import type { Dispatch } from '../host/dispatch';

const MEGABYTE = 1024 * 1024;
const UPLOAD_CHANNELS: readonly string[] = ['installPack', 'addMedia', 'importMap'] satisfies Channel[];
/** An upload has room for the largest pack, 256 MB, in base64. */
const LARGEST_BODY_BYTES = { upload: 360 * MEGABYTE, other: MEGABYTE };
/** Parsed, a body of many small values takes tens of times its length in memory. */
const MOST_VALUES = 10_000;
const START_OF_VALUE = /[,[{]/;

export interface ApiAnswer {
  readonly status: number;
  readonly reply: Reply<unknown>;
}

/** A request that reaches the game is answered with 200, even where the game refuses it. */
export async function answerApi(
  request: IncomingMessage,
  channel: string,
  handle: Dispatch,
): Promise<ApiAnswer> {
  if (request.method !== 'POST') return refuse(405, 'A channel is called with POST.');
  // Node ends a body at its stated length, so the header is a limit that holds.
  const length = Number(request.headers['content-length']);
  if (Number.isNaN(length)) return refuse(411, 'The request does not state its length.');
  if (length > LARGEST_BODY_BYTES[UPLOAD_CHANNELS.includes(channel) ? 'upload' : 'other']) {
    return refuse(413, 'The request is too large.');
  }

  let body: unknown;
  try {
    const json = await text(request);
    if (json.split(START_OF_VALUE, MOST_VALUES).length === MOST_VALUES) {
      return refuse(413, 'The request holds too many values.');
    }
    body = JSON.parse(json);
  } catch {
    return refuse(400, 'The request is not JSON.');
  }
  return { status: 200, reply: await handle(channel, body) };
}

function refuse(status: number, message: string): ApiAnswer {
  return { status, reply: err({ code: 'INVALID_REQUEST', message }) };
}
