import type { ReactNode } from 'react';
import type { OptionFigure, Tone } from '../../src-shared/views/parts';
import { Emblem } from './Art';

interface Look {
  readonly emblem: string;
  readonly tone: Tone;
}

const LOOKS: Record<OptionFigure['kind'], Look> = {
  damage: { emblem: 'broadsword', tone: 'treasure' },
  harm: { emblem: 'broken-heart', tone: 'danger' },
  healing: { emblem: 'heart-plus', tone: 'shelter' },
  stamina: { emblem: 'biceps', tone: 'plain' },
  dread: { emblem: 'all-seeing-eye', tone: 'dread' },
};

const UNHURT: Look = { emblem: 'heart-beats', tone: 'shelter' };

/** What a choice comes to. Each kind of figure has an emblem and a colour of its own, beside its words. */
export function ChoiceFigures({ figures }: { readonly figures: readonly OptionFigure[] }): ReactNode {
  return (
    <span className="choice__figures">
      {figures.map(({ kind, amount: [, most], text }, index) => {
        const { emblem, tone } = kind === 'harm' && most === 0 ? UNHURT : LOOKS[kind];
        return (
          <span key={index} className="choice__figure" data-figure={kind} data-tone={tone}>
            <Emblem name={emblem} />
            {text}
            <span className="visually-hidden">{index < figures.length - 1 ? ', ' : '. '}</span>
          </span>
        );
      })}
    </span>
  );
}
