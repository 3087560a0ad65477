// Pages load this file on demand, so that none of them carries the code for playing without the server.
export { analyse, bestLine, bestMove } from '../../games/advice';
export { carryOnOffline } from './carry-on';
export { DeviceSession } from './device-session';
export { engine } from './engine';
export { OfflineSession } from './offline-session';
export { refuseIfInPlay } from './positions-in-play';
export { runInWorker } from './worker-client';
