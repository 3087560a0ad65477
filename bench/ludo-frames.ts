// `ludo-frames`: the frames a second in a game of four.
import { countFrames } from './frames';

export default (): Promise<void> => countFrames('ludo', { variant: 'quick' }, '[data-die]');
