export { useSender } from './use-sender';
