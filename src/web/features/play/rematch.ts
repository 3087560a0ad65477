/** This is the main button of an online game's result. */
export interface Rematch {
  label: string;
  /** What stands between the two players, in words. */
  news: string | null;
  isOffered: boolean;
  onClick: () => void;
}
