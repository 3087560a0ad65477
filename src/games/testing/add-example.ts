// The example game is not in the catalogue. These lines do for the tests what adding-a-game.md does for a real game.
import { GAME_TYPES, catalog, games } from '..';
import { facts } from '../target/facts';
import { target } from '../target/rules';

// Only the example is left in the list, since the other games have had these tests already.
GAME_TYPES.splice(0, Infinity, 'target');
catalog.target = facts;
games.target = target;
