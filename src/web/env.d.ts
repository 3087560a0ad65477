/** Changes whenever the source does. */
declare const __BUILD_ID__: string;

declare module 'virtual:assets' {
  /** By source file: the URLs of everything it needs, its own first. */
  const assets: Record<string, string[] | undefined>;
  export default assets;
}

declare module 'virtual:game-files' {
  /** These are the files that bots read. `name` is what a bot calls one. */
  const files: { gameType: string; name: string; url: string }[];
  export default files;
}
