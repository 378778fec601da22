import { lazyScreen } from '../../app/lazy-screen';

export const WildsStage = lazyScreen(async () => (await import('../wilds/WildsStage')).WildsStage);
export const ChunkChart = lazyScreen(async () => (await import('../wilds/ChunkChart')).ChunkChart);
export const MapFigures = lazyScreen(async () => (await import('../wilds/MapFigures')).MapFigures);
