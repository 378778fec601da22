export { type Snapshot, takeSnapshot } from './content-snapshots';
export { type Expedition, type Replay, REPLAY_DOCUMENT, type SavedGame } from './documents';
export { renameIfPresent, writeDurably, writeKeepingPrevious } from './durable-write';
export { readDocument } from './envelope';
export { type SaveFailure, contentLostNotice } from './notices';
export { DataFolderInUseError } from './lock';
export { type Difference, playBack } from './replay/playback';
export { beginRecording, type RecordedCommand, withStep } from './replay/recording';
export { SaveStore } from './store';
