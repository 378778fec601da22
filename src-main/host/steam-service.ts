import type { TextAnswer } from '../../src-shared/channels/steam';
import type { Result } from '../core/foundation/result';

export interface WorkshopUpload {
  readonly itemId: string;
  readonly title: string;
  /** Left out, the item keeps the one that it has. So does its preview. */
  readonly description?: string;
  readonly changeNote: string;
  readonly contentFolder: string;
  readonly previewFile?: string;
}

export interface UploadProgress {
  readonly stage: string;
  /** From 0 to 1 within the stage. */
  readonly fraction: number;
}

export interface Workshop {
  /** The game's own Workshop page. */
  readonly address: string;
  /** Resolves to the id of a new, empty item. */
  createItem: () => Promise<string>;
  upload: (
    upload: WorkshopUpload,
    onProgress: (progress: UploadProgress) => void,
  ) => Promise<{ readonly needsAgreement: boolean }>;
}

/** What the game asks of Steam. Without Steam every call is harmless, so no caller has to check. */
export interface SteamService {
  /** The Workshop, or why it is off. */
  readonly workshop: Result<Workshop, string>;
  /** The folder of each subscribed item that has been downloaded. Each is one pack. */
  workshopFolders: () => readonly string[];
  /** Calls the listener when an item is installed, updated or removed. Returns a function that stops this. */
  onWorkshopChange: (listener: () => void) => () => void;
  /** Mirrors an achievement, named by its full id. Repeating one is harmless. */
  unlockAchievement: (id: string) => void;
  /** The line that friends see, such as "The Ossuary, floor 3". */
  setPresence: (status: string) => void;
  /** Shows Steam's keyboard, which only the Deck has. */
  askForText: (request: { prompt: string; text: string; maxLength: number }) => Promise<TextAnswer>;
}
