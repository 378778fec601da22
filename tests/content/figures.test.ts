import { expect, it } from 'vitest';
import { presentDrawing } from '../../src-main/presentation/figures/drawing';
import { boxAround, placeParts, postureOf } from '../../src-renderer/figures/pose';
import type { Drawing } from '../../src-shared/views/drawing';
import { type Pose, STANCES } from '../../src-shared/vocabulary';
import { shippedContent } from '../support/content';

const content = shippedContent();
const monsters = content.all('monster');
// A hero may be a painted picture instead.
const heroes = content.all('hero').filter(({ art }) => !art?.includes(':'));
const drawings = new Map(
  [...monsters, ...heroes].map(({ id }) => [id, presentDrawing(content, { of: id })!]),
);

const GRID = 32;

function polygonsOf(drawing: Drawing, pose: Pose | null) {
  return placeParts(drawing, postureOf(drawing, pose)).flatMap(({ part, x, y, angle }) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return part.shapes
      .filter(({ finish }) => finish === 'solid')
      .flatMap(({ outlines }) => outlines)
      .map((outline) =>
        outline.map((value, index) =>
          index % 2 === 0
            ? x + value * cos - outline[index + 1] * sin
            : y + outline[index - 1] * sin + value * cos,
        ),
      );
  });
}

/** The cells that it covers, in a grid fitted to it at rest, so that neither size nor colour tells two apart. */
function outlineOf(drawing: Drawing, pose: Pose | null = null) {
  const { left, top, right, bottom } = boxAround(placeParts(drawing, postureOf(drawing, null)));
  const cell = Math.max(right - left, bottom - top) / GRID;
  const cells = new Set<number>();
  for (const polygon of polygonsOf(drawing, pose)) {
    const crossings = new Map<number, number[]>();
    for (let index = 0; index < polygon.length; index += 2) {
      const [x0, x1] = [polygon.at(index - 2)!, polygon[index]].map((x) => (x - (left + right) / 2) / cell);
      const [y0, y1] = [polygon.at(index - 1)!, polygon[index + 1]].map((y) => (y - bottom) / cell);
      for (let row = Math.ceil(Math.min(y0, y1)); row < Math.max(y0, y1); row++)
        crossings.set(row, [...(crossings.get(row) ?? []), x0 + ((x1 - x0) * (row - y0)) / (y1 - y0)]);
    }
    for (const [row, columns] of crossings) {
      columns.sort((a, b) => a - b);
      for (let index = 0; index < columns.length; index += 2)
        for (let column = Math.ceil(columns[index]); column < columns[index + 1]; column++)
          cells.add(row * 1000 + column);
    }
  }
  return cells;
}

/** The pairs that share more than `most` of the cells which either covers. */
function alike(outlines: [name: string, cells: Set<number>][], most: number) {
  return outlines.flatMap(([name, cells], index) =>
    outlines.slice(0, index).flatMap(([otherName, others]) => {
      let shared = 0;
      for (const cell of cells) if (others.has(cell)) shared++;
      const overlap = shared / (cells.size + others.size - shared);
      return overlap > most ? [`${name} and ${otherName}: ${overlap.toFixed(2)}`] : [];
    }),
  );
}

it('gives every monster and hero a figure with all its stances, and every weapon a figure', () => {
  expect([...drawings].filter(([, drawing]) => !STANCES.every((stance) => drawing?.poses[stance]))).toEqual(
    [],
  );
  expect(content.all('item').filter(({ type, figure }) => type === 'weapon' && !figure)).toEqual([]);
});

it('gives no two monsters the same outline', () => {
  expect(
    alike(
      monsters.map(({ id }) => [id, outlineOf(drawings.get(id)!)]),
      0.7,
    ),
  ).toEqual([]);
});

it("gives each of a monster's stances an outline of its own", () => {
  const pairs = monsters.flatMap(({ id }) =>
    alike(
      STANCES.map((stance) => [`${id} ${stance}`, outlineOf(drawings.get(id)!, stance)]),
      0.8,
    ),
  );
  expect(pairs).toEqual([]);
});
