import type { Command } from '../../../src-shared/commands';
import type { Art, Choice, Menu, Option, OptionFigure, Tone } from '../../../src-shared/views/parts';
import type { Verdict } from '../../core/foundation';
import { reasonText } from '../wording';

export interface Face {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  readonly workings?: string;
  readonly art: Art;
  readonly tone?: Tone;
  readonly evidence?: string | null;
  readonly heard?: Option['heard'];
  readonly templateId?: string;
  readonly figures?: OptionFigure[];
  readonly dread?: number;
  readonly warning?: string | null;
  /** What the core would answer, so that a button is off exactly when its command is illegal. */
  readonly refusal?: Verdict;
}

export function option(face: Face, command: Command): Option {
  const { id, label, detail, art, tone = 'plain', dread = 0, warning = null, refusal } = face;
  const unavailable = refusal ? reasonText(refusal) : null;
  const made: Option = {
    id,
    label,
    detail,
    art,
    tone,
    dread,
    warning: refusal ? null : warning,
    unavailable,
    command,
  };
  if (face.templateId !== undefined) made.templateId = face.templateId;
  if (face.evidence) made.evidence = face.evidence;
  if (face.workings) made.workings = face.workings;
  if (face.heard) made.heard = face.heard;
  if (face.figures?.length) made.figures = face.figures;
  return made;
}

export function menuChoice(
  { id, label, detail, art, tone = 'plain', warning = null, refusal }: Face,
  menu: Menu,
): Choice {
  return { id, label, detail, art, tone, warning, unavailable: refusal ? reasonText(refusal) : null, menu };
}
