import { z } from 'zod';
import type { Channel, Reply, RequestOf } from '../../src-shared/channels';
import { channels } from '../../src-shared/channels';
import { describeError } from '../../src-shared/describe-error';
import { err } from '../core/foundation';
import type { Handlers } from './handlers';
import type { Log } from './services';

/** The table, typed so that the compiler ties each channel's schema to that channel's handler. */
const requestSchemas: { readonly [C in Channel]: { readonly request: z.ZodType<RequestOf<C>> } } = channels;

export type Dispatch = (channel: string, request: unknown) => Promise<Reply<unknown>>;

/** Checks each request against the channel table and passes it on. Every outcome is a reply, never a throw. */
export function createDispatch(handlers: Handlers, log: Log): Dispatch {
  return async (channel, request) => {
    if (!isChannel(channel)) {
      return err({ code: 'UNKNOWN_CHANNEL', message: `There is no channel named "${channel}".` });
    }
    try {
      return await serve(handlers[channel], channel, request);
    } catch (cause) {
      log.error(`The handler of ${channel} failed.`, cause);
      return err({ code: 'INTERNAL_ERROR', message: describeError(cause) });
    }
  };
}

function isChannel(name: string): name is Channel {
  return Object.hasOwn(channels, name);
}

async function serve<C extends Channel>(
  handler: Handlers[C],
  channel: C,
  request: unknown,
): Promise<Reply<unknown>> {
  const parsed = requestSchemas[channel].request.safeParse(request);
  if (parsed.success) return handler(parsed.data);
  return err({
    code: 'INVALID_REQUEST',
    message: `The request to ${channel} is malformed.\n${z.prettifyError(parsed.error)}`,
  });
}
