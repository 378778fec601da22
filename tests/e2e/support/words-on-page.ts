import type { Page } from '@playwright/test';

export interface WordsOnPage {
  /** All that is shown or spoken, but for what is marked as not to be translated. */
  texts: string[];
  /** The texts that are cut off, or that spill out of their control or the window. */
  clipped: string[];
}

/** Reads the page as it stands, and then each of its tooltips. */
export function wordsOnPage(page: Page): Promise<WordsOnPage> {
  return page.evaluate(async () => {
    const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
    const [SLACK, SELECT_ARROW, PATIENCE] = [1.5, 16, 50];
    const [texts, clipped] = [new Set<string>(), new Set<string>()];

    function isCut(node: Text) {
      const range = document.createRange();
      range.selectNodeContents(node);
      const lines = [...range.getClientRects()];
      const leaves = (box: DOMRect) =>
        lines.some(({ left, right }) => left < box.left - SLACK || right > box.right + SLACK);
      // A line's box is taller than its letters.
      const drops = (box: DOMRect) =>
        lines.some(
          ({ top, bottom, height }) => top + height / 4 < box.top || bottom - height / 4 > box.bottom,
        );

      let scrolls = false;
      for (let holder = node.parentElement; holder; holder = holder.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(holder);
        const box = holder.getBoundingClientRect();
        // It is there for screen readers alone.
        if (overflowX !== 'visible' && box.width <= 1) return false;
        const isFrame = holder.matches('button, .plate, .badge');
        scrolls ||= overflowY === 'auto' || overflowY === 'scroll';
        if ((isFrame || overflowX !== 'visible') && leaves(box)) return true;
        if ((isFrame || overflowY !== 'visible') && !scrolls && drops(box)) return true;
        if (holder.matches('dialog, [popover]')) break;
      }
      const screen = new DOMRect(0, 0, innerWidth, innerHeight);
      return leaves(screen) || (!scrolls && drops(screen));
    }

    function isTooNarrow(select: HTMLSelectElement) {
      const pen = document.createElement('canvas').getContext('2d')!;
      const { font, paddingLeft, paddingRight } = getComputedStyle(select);
      pen.font = font;
      const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - SELECT_ARROW;
      return pen.measureText(select.selectedOptions[0]?.text ?? '').width > room + SLACK;
    }

    function read(root: Element) {
      for (const element of [root, ...root.querySelectorAll('*')]) {
        if (element.closest('[translate="no"], body [lang]')) continue;
        const drawn = ['::before', '::after'].map(
          (part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1],
        );
        for (const text of [...SPOKEN.map((name) => element.getAttribute(name)), ...drawn])
          texts.add(text ?? '');
        if (element instanceof HTMLSelectElement && isTooNarrow(element))
          clipped.add(`select: ${element.value}`);

        const isInSight = element.checkVisibility() && !element.closest('.map__sheet, option');
        for (const node of element.childNodes) {
          if (!(node instanceof Text) || node.data.trim() === '') continue;
          texts.add(node.data);
          if (isInSight && isCut(node)) clipped.add(`${element.closest('[class]')?.className}: ${node.data}`);
        }
      }
    }

    await document.fonts.ready;
    read(document.body);
    const scope = document.querySelector('dialog[open]') ?? document;
    for (const anchor of scope.querySelectorAll('.tooltip-anchor')) {
      anchor.dispatchEvent(new PointerEvent('pointerover', { bubbles: true }));
      const placedTip = (): Element | null =>
        anchor.querySelector('[role="tooltip"]:not([style*="translate(0px, 0px)"])');
      for (let turns = 0; turns < PATIENCE && !placedTip(); turns++)
        await new Promise((resolve) => setTimeout(resolve));
      const tip = placedTip();
      if (tip) read(tip);
      anchor.dispatchEvent(new PointerEvent('pointerout', { bubbles: true }));
    }
    return { texts: [...texts], clipped: [...clipped] };
  });
}
