// These are the parts of the benchmarks' own packages that they use, so that their types can be checked without an install.
declare module 'colyseus.js' {
  interface Room<State> {
    roomId: string;
    onStateChange(listener: (state: State) => void): void;
    send(type: string, message: unknown): void;
    leave(): Promise<number>;
  }

  export class Client {
    constructor(origin: string);
    create<State>(name: string): Promise<Room<State>>;
    joinById<State>(roomId: string): Promise<Room<State>>;
  }
}

declare module 'lighthouse' {
  interface Scored {
    id: string;
    title: string;
    score: number | null;
  }

  interface Report {
    categories: Record<string, Scored>;
    audits: Record<string, Scored & { scoreDisplayMode: string; numericValue?: number }>;
  }

  export default function lighthouse(
    url: string,
    flags: { port: number },
  ): Promise<{ lhr: Report } | undefined>;
}
