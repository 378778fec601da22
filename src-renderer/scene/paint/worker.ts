import type { Delivery, Instruction } from '../plan';
import type { Painting } from './easel';
import { discardPens } from './pens';
import { paintScene } from './scene';

/** The painter checks for new instructions this often. */
const SLICE_MS = 2;

let outlines: ReadonlyMap<string, string> = new Map();
let job: { readonly id: number; readonly painting: Painting<ImageBitmap> } | undefined;
let isSliceDue = false;

// A timer would wait 4 ms between slices. A message does not.
const slices = new MessageChannel();

function askForSlice(): void {
  if (!isSliceDue) slices.port1.postMessage(null);
  isSliceDue = true;
}

/** A painting that fails is over, with no picture. */
function paintOn(painting: Painting<ImageBitmap>): IteratorResult<unknown, ImageBitmap | null> {
  try {
    return painting.next();
  } catch (fault) {
    reportError(fault);
    discardPens();
    return { done: true, value: null };
  }
}

function paintSlice(): void {
  isSliceDue = false;
  const until = performance.now() + SLICE_MS;
  while (job) {
    const { done, value: picture } = paintOn(job.painting);
    if (done) {
      self.postMessage({ id: job.id, picture } satisfies Delivery, { transfer: picture ? [picture] : [] });
      job = undefined;
    } else if (performance.now() > until) {
      askForSlice();
      return;
    }
  }
}

function startOrStopPainting(instruction: Instruction): void {
  if (instruction.type === 'stop') job = undefined;
  else {
    const { id, plan, scale } = instruction;
    outlines = instruction.outlines ?? outlines;
    job = { id, painting: paintScene(plan, scale, outlines) };
  }
  askForSlice();
}

slices.port2.onmessage = paintSlice;
self.addEventListener('message', ({ data }: MessageEvent<Instruction>) => startOrStopPainting(data));
