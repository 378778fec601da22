export type Pen = OffscreenCanvasRenderingContext2D;

const pensByUse = new Map<string, Pen>();

/** Canvases stay on the processor: their pixels are read back, and there may be no graphics card. */
function createPen(width: number, height: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No canvas to paint the scene on.');
  return pen;
}

/** A blank canvas. New ones are slow to come by, so each is wiped and serves the next picture too. */
export function takePen(use: string, width: number, height: number, scale = 1): Pen {
  const [columns, rows] = [Math.round(width * scale), Math.round(height * scale)];
  const last = pensByUse.get(use);
  const pen = last?.canvas.width === columns && last.canvas.height === rows ? last : createPen(columns, rows);
  pensByUse.set(use, pen);
  // As `reset()`, which would give the canvas's memory away.
  pen.restore();
  pen.save();
  pen.clearRect(0, 0, columns, rows);
  pen.scale(scale, scale);
  pen.lineJoin = 'round';
  return pen;
}

/** A painting that broke off may have left a clip or a transform on its pens, which wiping would not undo. */
export function discardPens(): void {
  pensByUse.clear();
}

/** A canvas only records strokes until it is read. This has them drawn now, so that no long wait builds up. */
export function dry(pen: Pen): void {
  pen.getImageData(0, 0, 1, 1);
}
