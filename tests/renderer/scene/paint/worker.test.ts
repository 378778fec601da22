import { afterEach, expect, it, onTestFinished, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

/** A canvas that keeps only its clip, with a stack as a real one has. */
class Canvas {
  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  getContext() {
    const saved: string[][] = [];
    const pen = {
      canvas: this,
      clips: [] as string[],
      save: () => saved.push([...pen.clips]),
      restore: () => (pen.clips = saved.pop() ?? pen.clips),
      clearRect() {},
      scale() {},
    };
    return pen;
  }
}

/** The worker, whose every painting clips its pen to its seed. The one named "broken" fails between a save and a restore. */
async function startWorker() {
  const scope = new EventTarget();
  const channel = new MessageChannel();
  const faults: unknown[] = [];
  const pens: any[] = [];
  const deliveries: any[] = [];
  vi.stubGlobal('self', Object.assign(scope, { postMessage: (told: object) => deliveries.push(told) }));
  vi.stubGlobal('OffscreenCanvas', Canvas);
  vi.stubGlobal('reportError', (fault: unknown) => faults.push(fault));
  vi.stubGlobal('MessageChannel', function () {
    return channel;
  });
  vi.resetModules();
  const { takePen } = await import('../../../../src-renderer/scene/paint/pens');
  vi.doMock('../../../../src-renderer/scene/paint/scene', () => ({
    *paintScene({ seed }: any, scale: number) {
      const pen: any = takePen('sky', 16, 9, scale);
      pens.push(pen);
      pen.clips.push(seed);
      yield;
      if (seed !== 'broken') return pen.clips.join();
      pen.save();
      throw new Error('No such colour.');
    },
  }));
  await import('../../../../src-renderer/scene/paint/worker');
  onTestFinished(() => channel.port1.close());

  async function paint(seed: string, scale = 1) {
    const data = { type: 'paint', id: seed, plan: { seed }, scale };
    scope.dispatchEvent(new MessageEvent('message', { data }));
    return (await vi.waitUntil(() => deliveries.find(({ id }) => id === seed), { timeout: 60_000 })).picture;
  }
  return { paint, pens, faults };
}

it('paints each picture on the last one’s canvas, wiped, for as long as the size holds', async () => {
  const { paint, pens } = await startWorker();
  expect([await paint('hall'), await paint('vault'), await paint('crypt', 2)]).toEqual([
    'hall',
    'vault',
    'crypt',
  ]);
  expect(pens[1]).toBe(pens[0]);
  expect(pens[2].canvas).toMatchObject({ width: 32, height: 18 });
});

it('reports a painting that fails, and lets nothing of it into the next', async () => {
  const { paint, faults } = await startWorker();
  expect([await paint('broken'), await paint('hall')]).toEqual([null, 'hall']);
  expect(faults).toEqual([new Error('No such colour.')]);
});
