import type { Player } from '../support/player';

/** What a player would see of a save that is in a fight, leaving out all that a later version may word anew. */
export function factsOfTheFight(player: Player) {
  const { hero, foes, dread, floor } = player.screen('run');
  const [foe] = foes;
  return {
    floor,
    health: hero.health,
    gold: hero.gold,
    dread: dread.value,
    bag: hero.bag.map(({ templateId }) => templateId),
    weapon: hero.equipment.weapon?.templateId,
    foe: { id: foe.templateId, health: foe.health.shown, move: foe.intent.moveId },
    history: player.history.map(({ dungeonId, seed, outcome, practice }) => ({
      dungeonId,
      seed,
      outcome,
      practice,
    })),
  };
}

/** Gives up the run, which no change of the rules can make end another way. */
export function factsOfTheCamp(player: Player) {
  const { gold, bestiary } = player.do({ type: 'abandon' }, { type: 'returnToCamp' }).camp;
  const { stash } = player;
  player.do({ type: 'startRun', dungeonId: 'base:wilds' });
  const { seed, chunks } = JSON.parse(player.savedFiles()['game.json']).data.expedition.run.place.memory;
  return {
    gold,
    stash,
    bestiary: bestiary.known.map(({ id }) => id),
    wilds: { seed, chunks: Object.keys(chunks) },
  };
}
