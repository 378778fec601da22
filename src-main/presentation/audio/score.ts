import type { Note, Score } from '../../../src-shared/views/audio';
import { type MusicTemplate, parsePart } from '../../core/content';

const SECONDS_A_MINUTE = 60;

/** A section is as long as its longest part, and a shorter part goes round until it is over. */
function barsOf(section: MusicTemplate['sections'][number], { instruments }: MusicTemplate): Note[][] {
  const parts = Object.entries(section.notes).map(([id, text]) => {
    const part = parsePart(text);
    if (!part.success) throw new Error(`The loader let faulty notes through: ${part.error}`);
    return { ...part.value, instrument: instruments.findIndex((each) => each.id === id) };
  });
  const barCount = Math.max(1, ...parts.map(({ bars }) => bars));
  return Array.from({ length: barCount }, (_, bar) =>
    parts
      .flatMap(({ bars, notes, instrument }) =>
        notes
          .filter(({ at }) => Math.floor(at) === bar % bars)
          .map(({ at, length, pitches }) => ({ instrument, at: at % 1, length, pitches })),
      )
      .sort((a, b) => a.at - b.at),
  );
}

export function presentScore(piece: MusicTemplate): Score {
  const { tempo, beats, echo, instruments, sections, form } = piece;
  const ids = sections.map(({ id }) => id);
  return {
    barSeconds: (beats * SECONDS_A_MINUTE) / tempo,
    echo,
    instruments,
    sections: sections.map((section) => barsOf(section, piece)),
    form: (form ?? ids).map((id) => ids.indexOf(id)),
  };
}
