import { WebSocket } from 'ws';

export interface Answer {
  success: boolean;
  error?: string;
  roomId: string;
  state: { myColor: string; version: number };
  move: number | null;
}

/** Socket.IO's wire format and nothing more, so that the load generator is not what gets measured. */
export class LightSocket {
  onEvent: (name: string, ...args: never[]) => void = () => undefined;
  /** This is the size in bytes of the message that is being handled. */
  lastSize = 0;
  private readonly acks = new Map<number, (answer: Answer) => void>();
  private count = 0;

  private constructor(
    private readonly ws: WebSocket,
    private readonly prefix: string,
  ) {}

  static connect(origin: string, auth: object, namespace = ''): Promise<LightSocket> {
    const ws = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false });
    const socket = new LightSocket(ws, namespace && `${namespace},`);
    return new Promise((resolve, reject) => {
      ws.on('error', reject).on('message', (data: Buffer) => {
        const text = data.toString();
        socket.lastSize = data.length;
        if (text.startsWith('42') || text.startsWith('43')) socket.receive(text);
        else if (text === '2') ws.send('3');
        else if (text.startsWith('0')) ws.send(`40${socket.prefix}${JSON.stringify(auth)}`);
        else if (text.startsWith('40')) resolve(socket);
        else reject(new Error(text));
      });
    });
  }

  get isOpen(): boolean {
    return this.ws.readyState === WebSocket.OPEN;
  }

  emit(...message: unknown[]): void {
    this.ws.send(`42${this.prefix}${JSON.stringify(message)}`);
  }

  /** Throws on a refusal, so that a benchmark can never count one as work done. */
  async ask(event: string, payload: object = {}): Promise<Answer> {
    this.ws.send(`42${this.prefix}${++this.count}${JSON.stringify([event, payload])}`);
    const answer = await new Promise<Answer>((resolve) => this.acks.set(this.count, resolve));
    if (!answer.success) throw new Error(`${event} was refused: ${answer.error}`);
    return answer;
  }

  close(): void {
    this.ws.terminate();
  }

  private receive(text: string): void {
    const start = text.indexOf('[');
    const args = JSON.parse(text.slice(start)) as [never, ...never[]];
    if (text[1] === '2') return this.onEvent(...args);
    const id = Number(text.slice(2 + this.prefix.length, start));
    this.acks.get(id)?.(args[0]);
    this.acks.delete(id);
  }
}
