import type { ContentRegistry } from '../../content';
import type { EventBus } from '../../foundation';
import { createDungeonGenerator, type DungeonGenerator } from './generation/generator';
import { createNavigationManager, type NavigationManager } from './navigation/manager';
import { createRoomStateManager, type RoomStateManager } from './room-state';
import type { DungeonState } from './state';
import { subscribeDungeon } from './subscriptions';

export interface DungeonSystem {
  readonly generator: DungeonGenerator;
  readonly navigation: NavigationManager;
  readonly roomState: RoomStateManager;
}

export function createDungeonSystem(
  registry: ContentRegistry,
  bus: EventBus<DungeonState | null>,
): DungeonSystem {
  subscribeDungeon(bus);
  return {
    generator: createDungeonGenerator(registry),
    navigation: createNavigationManager(bus, registry.tuning.dungeon.backtracking),
    roomState: createRoomStateManager(),
  };
}
