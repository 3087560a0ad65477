// React DOM is two thirds of the frame's script. With a file of its own, the page's code can start while it arrives.
export { createRoot, hydrateRoot } from 'react-dom/client';
