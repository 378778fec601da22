import { createContext, type RefObject, use, useEffect, useRef } from 'react';
import type { EditorProblem, JsonPath } from '../../../../../src-shared/views/editor';
import { focusedElement, focusInto } from '../../../../input/focus';
import type { Stock } from './choices';
import { isSamePath, startsWith } from '../../../../../src-shared/forms/json';
import type { Slot } from '../../../../../src-shared/forms/slots';

export interface PlacedProblem extends EditorProblem {
  readonly address: JsonPath;
}

export interface Form extends Stock {
  readonly problems: readonly PlacedProblem[];
  /** The address that is being unfolded and focused, for one frame. */
  readonly sought: JsonPath | null;
  readonly seek: (address: JsonPath) => void;
}

export const FormContext = createContext<Form | null>(null);

export function useForm(): Form {
  const form = use(FormContext);
  if (!form) throw new Error('A field is outside its form.');
  return form;
}

export function problemsIn({ problems }: Form, slot: Slot): PlacedProblem[] {
  return problems.filter(({ address }) => startsWith(address, slot.address));
}

export function isSoughtIn({ sought }: Form, slot: Slot): boolean {
  return sought !== null && startsWith(sought, slot.address);
}

/** For the element that takes the focus when its place is sought. */
export function useSought(slot: Slot): RefObject<HTMLDivElement | null> {
  const { sought } = useForm();
  const ref = useRef<HTMLDivElement>(null);
  const isSought = sought !== null && isSamePath(sought, slot.address);
  useEffect(() => {
    if (!isSought || !ref.current) return;
    focusInto(ref.current);
    focusedElement().scrollIntoView({ block: 'center' });
  }, [isSought]);
  return ref;
}
