import { lastDevice } from './device';
import { nearestToward, type Heading } from './spatial';

const FOCUSABLE =
  ':is(button, a[href], input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

/** The part of the page that input reaches: the topmost dialog, or else all of it. */
export function inputScope(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('dialog:modal')].at(-1) ?? document.body;
}

export function focusedElement(): HTMLElement {
  return document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
}

export function focusablesIn(container: Element): HTMLElement[] {
  return [...container.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((element) =>
    element.checkVisibility(),
  );
}

function entryPointOf(container: HTMLElement): HTMLElement | undefined {
  if (container.matches(FOCUSABLE)) return container;
  return (
    container.querySelector<HTMLElement>('[data-autofocus]:not([aria-disabled="true"])') ??
    focusablesIn(container)[0]
  );
}

function bringIntoView(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** A mouse has no use for the focus, and the page must not move under it. */
export function showFocus(): void {
  if (lastDevice.get() !== 'mouse') bringIntoView(focusedElement());
}

function focusOn(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  bringIntoView(element);
}

/** Returns whether the element holds a control. */
export function focusFirstInside(element: HTMLElement): boolean {
  const [first] = focusablesIn(element);
  if (first) focusOn(first);
  return first !== undefined;
}

/** A list with `data-keeps-place` is entered at its current entry, since to focus another would open that one. */
function landingFor(next: HTMLElement, from: HTMLElement): HTMLElement {
  const list = next.closest('[data-keeps-place]');
  if (!list || list.contains(from)) return next;
  return list.querySelector<HTMLElement>('[aria-current="true"]') ?? next;
}

export function focusInto(container: HTMLElement): void {
  const entry = entryPointOf(container);
  if (entry) focusOn(entry);
}

/** Puts focus where the screen wants it: on its `data-autofocus` element, or else on its first control. */
export function focusHome(): void {
  const scope = inputScope();
  const entry = entryPointOf(scope.querySelector('main') ?? scope) ?? entryPointOf(scope);
  entry?.focus({ preventScroll: true });
  showFocus();
}

export function scrollingAncestors(element: Element | null): Element[] {
  if (!element) return [];
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  return [...(scrolls ? [element] : []), ...scrollingAncestors(element.parentElement)];
}

function scrollToward(heading: Heading, element: Element | undefined): boolean {
  if (!element || heading === 'left' || heading === 'right') return false;
  const before = element.scrollTop;
  element.scrollTop += (heading === 'up' ? -0.4 : 0.4) * element.clientHeight;
  return Math.abs(element.scrollTop - before) >= 1;
}

/** Looks inside each scrolling ancestor before beyond it, so that a long list is walked to its end. */
export function moveFocus(heading: Heading): void {
  const current = focusedElement();
  if (current === document.body) {
    focusHome();
    return;
  }
  const scope = inputScope();
  const scrollers = scrollingAncestors(current).filter((element) => scope.contains(element));
  if (scrollers[0] === current && scrollToward(heading, current)) return;
  if ((heading === 'down' || heading === 'right') && focusFirstInside(current)) return;

  const from = current.getBoundingClientRect();
  const vertical = heading === 'up' || heading === 'down';
  for (const container of vertical ? [...scrollers, scope] : [scope]) {
    const others = focusablesIn(container).filter((element) => element !== current);
    const next = nearestToward(heading, from, others, (element) => element.getBoundingClientRect());
    if (next) {
      focusOn(landingFor(next, current));
      return;
    }
    if (container !== scope && scrollToward(heading, container)) return;
  }
}

/** Steps through the screen's tabs, or through its `data-region` panels if it has no tabs. */
export function cycleSection(step: 1 | -1): void {
  const scope = inputScope();
  const tablist = scope.querySelector('[role="tablist"]');
  const sections = tablist
    ? [...tablist.querySelectorAll<HTMLElement>('[role="tab"]')]
    : [...scope.querySelectorAll<HTMLElement>('[data-region]')].filter(entryPointOf);
  const index = sections.findIndex((section) =>
    tablist ? section.ariaSelected === 'true' : section.contains(focusedElement()),
  );
  const next = sections.at((index + step) % sections.length);
  if (!next) return;
  focusInto(next);
  if (tablist) next.click();
}

/** Focus falls to the body when its element is removed. This picks it up, so that no press is wasted. */
export function keepFocusOnScreen(): void {
  // Focus waits outside the main area only until a screen that is still loading has something to offer there.
  let parkedOn: Element | null = null;
  new MutationObserver(() => {
    if (focusedElement() !== document.body && focusedElement() !== parkedOn) {
      parkedOn = null;
      return;
    }
    focusHome();
    parkedOn = focusedElement().closest('header') ? focusedElement() : null;
  }).observe(document.body, { childList: true, subtree: true });
}
