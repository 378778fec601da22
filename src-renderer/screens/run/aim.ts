import { useState } from 'react';
import type { FoeView } from '../../../src-shared/views/foe';
import type { Choice } from '../../../src-shared/views/parts';

export interface Aim {
  readonly foe: FoeView;
  readonly turnTo: (foe: FoeView) => void;
}

/** The foe that the player picked, for as long as it stands, and otherwise the first. Null outside a fight. */
export function useAim(foes: readonly FoeView[]): Aim | null {
  const [aimedId, setAimedId] = useState<string>();
  const foe = foes.find(({ id }) => id === aimedId) ?? foes[0];
  if (foe?.id !== aimedId) setAimedId(foe?.id);
  return foe ? { foe, turnTo: ({ id }) => setAimedId(id) } : null;
}

/** A choice as it is against one foe. It keeps its id, and so its button and the focus. */
export function aimedAt(foe: FoeView, choice: Choice): Choice {
  const forms = 'aims' in choice ? choice.aims : undefined;
  const form = forms?.find(({ command }) => 'target' in command && command.target === foe.number);
  return form ? { ...form, id: choice.id } : choice;
}
