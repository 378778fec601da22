import type { ReactNode } from 'react';
import type { OptionFigure, Tone } from '../../src-shared/views/parts';
import { amountText } from './amount-text';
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
      {figures.map((figure, index) => {
        const { kind, amount, text } = figure;
        const { emblem, tone } = kind === 'harm' && amount[1] === 0 ? UNHURT : LOOKS[kind];
        return (
          <span key={index} className="choice__figure" data-figure={kind} data-tone={tone}>
            <Emblem name={emblem} />
            <span className="choice__amount" aria-hidden data-amount={amountText(figure)} />
            <span className="choice__words">{text}</span>
            <span className="visually-hidden">{index < figures.length - 1 ? ', ' : '. '}</span>
          </span>
        );
      })}
    </span>
  );
}
