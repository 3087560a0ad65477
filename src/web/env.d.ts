/** Changes whenever the source does. */
declare const __BUILD_ID__: string;

declare module 'virtual:assets' {
  /** By source file: the URLs of everything it needs, its own first. */
  const assets: Record<string, string[] | undefined>;
  export default assets;
}
