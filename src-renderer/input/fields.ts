import type { InputAction } from '../../src-shared/preferences';
import { t } from '../../src-shared/words';
import { api } from '../api';
import { createStore } from '../state/store';
import { lastDevice } from './device';

export type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** The box that the on-screen keyboard is open for. */
export const boxBeingTyped = createStore<TextBox | null>(null);

export function isTextBox(element: Element): element is TextBox {
  if (element instanceof HTMLTextAreaElement) return true;
  return element instanceof HTMLInputElement && ['text', 'search', 'number', 'url'].includes(element.type);
}

/** Goes round React's own record of the value, which would otherwise take the event for an echo. */
export function setFieldValue(field: TextBox | HTMLSelectElement, value: string): void {
  Reflect.set(field.constructor.prototype as object, 'value', value, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

export function labelOf(box: TextBox): string {
  return box.labels?.[0]?.textContent ?? box.ariaLabel ?? t('Text');
}

/** Steam's own keyboard comes first, where there is one. */
async function typeByGamepad(box: TextBox): Promise<void> {
  const maxLength = box.maxLength > 0 ? box.maxLength : 200;
  const reply = await api.askForText({ prompt: labelOf(box), text: box.value, maxLength });
  if (!reply.success || reply.value.kind === 'unavailable') boxBeingTyped.set(box);
  else if (reply.value.kind === 'entered') setFieldValue(box, reply.value.text);
}

function stepSelect(select: HTMLSelectElement, step: number): void {
  const options = [...select.options].filter((option) => !option.disabled);
  const next = options.at((options.findIndex((option) => option.selected) + step) % options.length);
  if (next) setFieldValue(select, next.value);
}

/** Makes form controls work without a mouse or typing. Returns whether the action was theirs. */
export function operateField(field: Element, action: InputAction): boolean {
  const step = Number(action === 'right') - Number(action === 'left');
  if (field instanceof HTMLSelectElement && action === 'confirm' && lastDevice.get() === 'keyboard') {
    field.showPicker();
  } else if (field instanceof HTMLSelectElement && (step !== 0 || action === 'confirm')) {
    stepSelect(field, step || 1);
  } else if (field instanceof HTMLInputElement && field.type === 'range' && step !== 0) {
    setFieldValue(field, String(field.valueAsNumber + step * Number(field.step || 1)));
  } else if (isTextBox(field) && action === 'confirm' && !field.readOnly) {
    void typeByGamepad(field);
  } else {
    return false;
  }
  return true;
}
