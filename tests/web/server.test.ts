import { request, type OutgoingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createAssetReader } from '../../src-main/host/assets';
import { startWebServer } from '../../src-main/web/server';
import { tempFolder, testServices } from '../support/services';

const ART_ID = 'crypt:art/Żółć #1%.png';

async function serve(port = 0) {
  const folder = tempFolder({
    'page/index.html': 'the page',
    'page/assets/a.js': 'the script',
    'secret.txt': 'no',
  });
  const readMedia = (id: string) =>
    id === ART_ID ? { bytes: Buffer.from('art'), mimeType: 'image/png' } : undefined;
  const handle = vi.fn(async (channel: string, body: unknown) => ({
    success: true as const,
    value: [channel, body],
  }));
  const readAsset = createAssetReader(`${folder}/page`, readMedia);
  const server = await startWebServer({ handle, readAsset, log: testServices().log, port });
  onTestFinished(server.close);
  const url = new URL(server.url);

  // Not fetch, which tidies a path and refuses to set Host.
  const send = (path: string, headers: OutgoingHttpHeaders = {}, body?: string) =>
    new Promise<any>((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      request({ host: url.hostname, port: url.port, path, method, headers, agent: false }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
      )
        .on('error', reject)
        .end(body);
    });
  return { url, base: url.pathname, send, handle };
}

test('the address is on loopback, with a new token each time', async () => {
  const [first, second] = [await serve(), await serve()];
  expect(first.url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  expect(second.base).not.toBe(first.base);
});

test('it serves the page, its files, art by id, and the channels', async () => {
  const { base, send, url } = await serve();
  const page = await send(`${base}?from=bookmark`);
  expect(page).toMatchObject({ status: 200, body: 'the page' });
  expect(page.headers['content-security-policy']).toContain("connect-src 'self'");
  expect((await send(`${base}assets/a.js`)).headers['content-type']).toContain('text/javascript');
  expect(await send(`${base}media/${encodeURIComponent(ART_ID)}`)).toMatchObject({ body: 'art' });

  const reply = await send(`${base}api/getView`, { origin: url.origin }, '{"a":1}');
  expect(JSON.parse(reply.body)).toEqual({ success: true, value: ['getView', { a: 1 }] });
});

test('a request without the token, or with a foreign Host or Origin, never reaches the game', async () => {
  const { base, send, handle, url } = await serve();
  const refusals = [
    await send('/'),
    await send('/api/getView', {}, 'null'),
    await send(`/${'0'.repeat(32)}/api/getView`, {}, 'null'),
    await send(`${base}api/getView`, { host: `example.invalid:${url.port}` }, 'null'),
    await send(`${base}api/getView`, { origin: 'http://example.invalid' }, 'null'),
    await send(`${base}api/getView`, { origin: 'null' }, 'null'),
  ];
  expect(refusals.map(({ status }) => status)).toEqual(refusals.map(() => 403));
  expect(refusals.map(({ body }) => body).join()).not.toContain(base);
  expect(handle).not.toHaveBeenCalled();
});

test.each(['../secret.txt', '..%2Fsecret.txt', 'art/../../secret.txt', '%E0%A4%A', 'assets', '__proto__'])(
  '%s is not found',
  async (path) => {
    const { base, send } = await serve();
    expect((await send(base + path)).status).toBe(404);
  },
);

test('a body that is not JSON, has no length or is too large gets a typed error', async () => {
  const { base, send, handle } = await serve();
  const api = `${base}api/getView`;
  const answers = [
    await send(api),
    await send(api, {}, '{'),
    await send(api, { 'transfer-encoding': 'chunked' }, 'null'),
    await send(api, { 'content-length': 2 * 1024 * 1024 }, ''),
    await send(`${base}api/installPack`, { 'content-length': 400 * 1024 * 1024 }, ''),
    await send(`${base}api/installPack`, {}, '['.repeat(20_000) + ']'.repeat(20_000)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([405, 400, 411, 413, 413, 413]);
  for (const { body } of answers) expect(JSON.parse(body).error.code).toBe('INVALID_REQUEST');
  expect(handle).not.toHaveBeenCalled();
});

test('a body the size of a large zip is let in', async () => {
  const { base, send, handle } = await serve();
  handle.mockResolvedValue({ success: true, value: [] });
  expect((await send(`${base}api/installPack`, {}, `"${'A'.repeat(20_000_000)}"`)).status).toBe(200);
});

test('a port that is taken is named', async () => {
  const { url } = await serve();
  await expect(serve(Number(url.port))).rejects.toThrow(`Port ${url.port} is taken`);
});
