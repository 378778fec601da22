import type { Channel, Reply, RequestOf, ResponseOf } from '../../src-shared/channels';

/** A handler gets a request that has passed its schema. It refuses one by returning an error. */
export type Handlers<Served extends Channel = Channel> = {
  readonly [C in Served]: (request: RequestOf<C>) => Reply<ResponseOf<C>> | Promise<Reply<ResponseOf<C>>>;
};

/** The handlers that one table of `src-shared/channels/` needs. */
export type HandlersFor<Table> = Handlers<keyof Table & Channel>;
