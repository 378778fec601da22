import type { Option } from '../../src-shared/views/parts';
import type { Scene } from '../../src-shared/views/scene';
import { type Message, msg, t } from '../../src-shared/words';
import { type Feature, isSpent, type TreasureRoomContents } from '../core/features';
import { emblem } from './art';
import { chestOptions } from './choices/chest';
import { eventArt, eventOptions } from './choices/event';
import { restOptions } from './choices/rest';
import type { ViewContext } from './view-context';

export type Focus = Omit<NonNullable<Scene['focus']>, 'figureId'>;

const CHESTS: Readonly<
  Record<TreasureRoomContents['chestType'], { readonly label: Message; readonly art: string }>
> = {
  standard: { label: msg('A chest'), art: 'chest' },
  locked: { label: msg('A locked chest'), art: 'locked-chest' },
  ornate: { label: msg('An ornate chest'), art: 'chest' },
};

export function featureFocus({ content }: ViewContext, feature: Feature): Focus {
  const spent = isSpent(feature);
  if (feature.type === 'event') {
    const event = content.get('event', feature.eventTemplateId);
    return { art: eventArt(event), tone: 'mystery', label: event.name, spent };
  }
  if (feature.type === 'treasure') {
    const { label, art } = spent
      ? { label: msg('An open chest'), art: 'open-chest' }
      : CHESTS[feature.chestType];
    return { art: emblem(art), tone: 'treasure', label: t(label), spent };
  }
  return feature.restType === 'corrupted'
    ? { art: emblem('burning-embers'), tone: 'dread', label: t('A corrupted hearth'), spent }
    : { art: emblem('campfire'), tone: 'shelter', label: t('A safe alcove'), spent };
}

export function featureFigureId({ content }: ViewContext, feature: Feature): string | null {
  if (feature.type === 'event') return content.get('event', feature.eventTemplateId).figure ?? null;
  const { figures } = content.tuning.defaults;
  if (feature.type === 'treasure') return figures[isSpent(feature) ? 'opened' : feature.chestType] ?? null;
  const fire = feature.restType === 'corrupted' ? 'corrupted' : 'fire';
  return figures[isSpent(feature) ? 'ashes' : fire] ?? null;
}

/** What an event that still waits says of itself. */
export function featureProse({ content }: ViewContext, feature: Feature): string | null {
  if (feature.type !== 'event' || feature.completed) return null;
  return content.get('event', feature.eventTemplateId).description || null;
}

export function featureOptions(context: ViewContext, feature: Feature): Option[] {
  if (isSpent(feature)) return [];
  if (feature.type === 'treasure') return chestOptions(context, feature);
  if (feature.type === 'rest') return restOptions(context, feature);
  return eventOptions(context, context.content.get('event', feature.eventTemplateId));
}
