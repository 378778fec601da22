import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { createServer } from 'node:http';
import { API_PATH } from '../../src-shared/bridge';
import type { Dispatch } from '../host/dispatch';
import type { Log } from '../host/services';
import type { AssetReader } from '../host/assets';
import { SECURITY_HEADERS } from '../host/assets';
import { answerApi } from './api';
import type { Address } from './guard';
import { admit } from './guard';

const LOOPBACK = '127.0.0.1';

export interface WebServerOptions {
  readonly handle: Dispatch;
  readonly readAsset: AssetReader;
  readonly log: Log;
  /** 0 takes a free one. */
  readonly port: number;
}

export interface WebServer {
  /** The token is part of the path, so the page's relative links and a reload carry it too. */
  readonly url: string;
  readonly close: () => Promise<void>;
}

interface Answer {
  readonly status: number;
  readonly mimeType: string;
  readonly bytes: Uint8Array | string;
}

export async function startWebServer(options: WebServerOptions): Promise<WebServer> {
  const server = createServer();
  const port = await listen(server, options.port);
  const address = { host: `${LOOPBACK}:${port}`, token: randomBytes(16).toString('hex') };

  server.on('request', (request, response) => {
    void answer(request, address, options)
      .catch((cause: unknown) => {
        options.log.error('A request could not be answered.', cause);
        return text(500, 'The game could not answer. Its log says why.');
      })
      .then((answered) => {
        send(response, answered);
      });
  });

  return {
    url: `http://${address.host}/${address.token}/`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    throw new Error(`Port ${port} is taken or not allowed. Name another, or use --port 0 for a free one.`, {
      cause,
    });
  }
  const bound = server.address();
  return typeof bound === 'object' && bound ? bound.port : port;
}

async function answer(
  request: IncomingMessage,
  address: Address,
  options: WebServerOptions,
): Promise<Answer> {
  const admitted = admit(request.url ?? '', request.headers, address);
  if (!admitted.success) return text(403, admitted.error);

  const path = admitted.value;
  if (path.startsWith(API_PATH)) {
    const { status, reply } = await answerApi(request, path.slice(API_PATH.length), options.handle);
    return { status, mimeType: 'application/json', bytes: JSON.stringify(reply) };
  }
  const asset = await options.readAsset(path);
  return asset ? { status: 200, ...asset } : text(404, 'There is nothing at this address.');
}

function text(status: number, message: string): Answer {
  return { status, mimeType: 'text/plain; charset=utf-8', bytes: `${message}\n` };
}

function send(response: ServerResponse, { status, mimeType, bytes }: Answer): void {
  const headers = {
    ...SECURITY_HEADERS,
    'Content-Type': mimeType,
    'Content-Length': Buffer.byteLength(bytes),
  };
  response.writeHead(status, headers).end(bytes);
}
