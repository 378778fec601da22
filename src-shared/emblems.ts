/** The game-icons.net emblems that are bundled, for the game's own use and for packs' `art`. */
export const EMBLEMS: readonly string[] = `
  3d-stairs all-seeing-eye amphora anchor ancient-columns ancient-ruins angel-wings angler-fish animal-skull
  ankh ant anvil anvil-impact backpack bandage-roll bandit barbarian barbed-spear barbute barn-owl barrel bat
  battle-axe bear-head bell-shield biceps big-wave bird-cage black-book black-knight-helm blacksmith
  bleeding-eye bleeding-heart bleeding-wound blindfold bloody-sword boar bone-gnawer bone-knife bone-mace
  book-cover bookshelf boss-key bow-arrow bread breastplate broadsword broken-bone broken-heart broken-skull
  broken-wall brutal-helm brute bully-minion burning-embers burning-skull cactus calendar caltrops campfire
  camping-tent cancel candle-holder candle-light candle-skull candles cape-armor cardboard-box carnival-mask
  carnivorous-plant castle-ruins cauldron cave-entrance centipede chain-mail chalice-drops charm check-mark
  cheese-wedge chest chest-armor church claw-slashes cloak closed-doors coffin cog coins compass coral cowled
  crab crab-claw crossbow crossed-bones crossed-chains crossed-swords crosshair crow-dive crowbar crown crown-coin crowned-skull
  crypt-entrance crystal-ball crystal-cluster cultist curvy-knife cut-diamond cyclops daemon-skull dead-wood
  desert desert-skull devil-mask diablo-skull diamond-ring dice-six-faces-six dice-twenty-faces-twenty
  dinosaur-bones direwolf diving-helmet dodge dodging dragon-head drama-masks dread-skull drop drowning
  duality-mask dungeon-gate earth-worm eel emerald evil-bat evil-eyes evil-minion evil-tree executioner-hood
  exit-door eye-shield eyeball eyestalk fangs feather fire-bottle fire-bowl fire-shrine fishing-net fist
  fizzing-flask flail flame flanged-mace floating-ghost floating-tentacles floor-hatch footprint footsteps
  fountain frog furnace gamepad gargoyle gears gem-pendant gems ghost giant-squid gladius glass-heart
  goblin-head gold-bar gold-mine gold-nuggets golem-head grab grass graveyard grim-reaper halberd
  half-body-crawling half-dead hammer-drop hand hanging-spider harpoon-trident harpy harry-potter-skull
  haunting hazard-sign health-potion heart-beats heart-plus help herbs-bundle hills hole holy-grail
  holy-symbol holy-water hood hooded-assassin hooded-figure horned-helm horned-skull hound hourglass human-ear hydra
  ice-golem ifrit imp incense info ionic-column jawbone jellyfish jeweled-chalice key keyboard knapsack
  knocked-out-stars kraken-tentacle ladder lamprey-mouth lantern lantern-flame laurel-crown leather-armor
  leather-vest leeching-worm lightning-arc locked-chest lockpicks long-legged-spider lost-limb maggot
  magic-potion magnifying-glass manacles meat meat-cleaver meditation medusa-head menhir mimic-chest
  mine-wagon miner minotaur mirror-mirror moon mountains mummy-head muscle-up mushroom-gills mushrooms
  necklace night-sleep nose-side nun-face oak obelisk ogre old-lantern open-book open-chest open-treasure-chest orc-head
  owl oyster-pearl padlock peaks pine-tree piranha plague-doctor-profile plain-dagger pocket-watch pointing
  poison-bottle porcelain-vase portal potion-ball prayer prayer-beads primitive-necklace puppet queen-crown
  quill-ink rabbit raise-skeleton raise-zombie rat raven reaper-scythe reed relic-blade return-arrow ribcage
  ring ringing-bell robe robot-golem rock-golem rope-coil round-bottom-flask round-shield run rune-stone
  rune-sword rusty-sword sacrificial-dagger salt-shaker sands-of-time scale-mail scales scarab-beetle
  scarecrow scorpion screaming scroll-unfurled scythe sea-serpent seated-mouse semi-closed-eye sewing-needle sewing-string shadow-follower
  shard-sword sharped-teeth-skull shattered-glass shield shield-reflect shiny-apple shop sickle skeleton-inside skeleton-key
  skull-crack skull-crossed-bones skull-mask skull-ring skull-shield skull-staff slime smoke-bomb snail snake
  snowflake-1 spade spanner sparkles speaker spears spectacles spell-book spider-alt spider-face spider-web
  spiked-armor spiked-mace spine-arrow spiral-tentacle sprint stairs stalactites standing-potion star-altar
  stiletto stone-bridge stone-bust stone-pile stone-tablet stone-throne sun sunken-eye sunrise swamp swamp-bat
  swap-bag sword-altar sword-clash sword-wound tentacles-skull terror third-eye thor-hammer tied-scroll
  toad-teeth tombstone tooth torch trade trail trash-can treasure-map tree-roots tribal-pendant trident
  triple-claws trophy two-coins two-handed-sword two-shadows unlit-bomb vampire-dracula vines visored-helm
  voodoo-doll vulture war-axe war-pick warhammer warlock-hood wasp-sting water-drop waterskin waves wax-seal
  well werewolf whip wine-bottle witch-face wizard-staff wolf-head wolf-howl wolf-trap wood-axe wood-club
  wooden-crate wooden-door worm-mouth wyvern
`
  .trim()
  .split(/\s+/);
