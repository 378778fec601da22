import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

/** The page's side of the painter, with a worker that only takes notes. */
async function hirePainter() {
  const instructions: any[] = [];
  const worker = Object.assign(new EventTarget(), { postMessage: (told: object) => instructions.push(told) });
  vi.stubGlobal('Worker', function () {
    return worker;
  });
  vi.resetModules();
  const { commissionPicture } = await import('../../../src-renderer/scene/painter');

  const delivered: string[] = [];
  const orders = () => instructions.filter(({ type }) => type === 'paint');
  return {
    instructions,
    delivered,
    begun: () => orders().map(({ plan }) => plan.seed),
    order: (seed: string) =>
      commissionPicture(
        {
          plan: {
            seed,
            palette: { stone: '#555555', light: '#ffaa55', fog: '#111111' },
            chill: 0,
            subject: 'hall',
          },
          scale: 1,
        },
        (picture) => delivered.push(picture ? seed : `no ${seed}`),
      ),
    finish(seed: string, picture: any = { close: vi.fn() }) {
      const data = { id: orders().find(({ plan }) => plan.seed === seed).id, picture };
      worker.dispatchEvent(new MessageEvent('message', { data }));
      return data.picture;
    },
  };
}

it('paints one picture at a time, and never one that was cancelled before its turn', async () => {
  const { order, begun, finish, delivered } = await hirePainter();
  order('hall');
  const cancel = order('vault');
  order('ghoul');
  cancel();
  expect(begun()).toEqual(['hall']);
  finish('hall');
  finish('ghoul');
  expect([begun(), delivered]).toEqual([
    ['hall', 'ghoul'],
    ['hall', 'ghoul'],
  ]);
});

it('drops a room that is left half painted, and frees its picture if that comes all the same', async () => {
  const { order, finish, delivered, instructions } = await hirePainter();
  order('hall')();
  expect(instructions.at(-1)).toEqual({ type: 'stop' });
  order('vault');
  expect(finish('hall').close).toHaveBeenCalled();
  expect(finish('vault').close).not.toHaveBeenCalled();
  expect(delivered).toEqual(['vault']);
});

it('tells of a picture that has failed, so that the last one is wiped, and goes on to the next', async () => {
  const { order, finish, begun, delivered } = await hirePainter();
  order('hall');
  order('vault');
  finish('hall', null);
  expect([begun(), delivered]).toEqual([['hall', 'vault'], ['no hall']]);
});
