import type { Redis } from 'ioredis';
import { newId } from '../ids';

const EVERYONE = 'everyone';
const ignore = (): void => undefined;

/**
 * Carries messages between servers through Redis. A message goes only to the servers that listen to its topic.
 * Delivery is not guaranteed, so `onGap` is called whenever messages may have been lost.
 */
export class Relay {
  onGap: () => void = ignore;
  private readonly sender = newId();
  private readonly topics = new Map<string, (message: unknown) => void>([[EVERYONE, () => this.onGap()]]);

  constructor(
    private readonly publisher: Redis,
    private readonly subscriber: Redis,
    private readonly namespace: string,
  ) {
    subscriber.on('message', (channel: string, text: string) => {
      if (text.startsWith(this.sender)) return;
      this.topics.get(channel.slice(this.namespace.length))?.(JSON.parse(text.slice(this.sender.length)));
    });
    subscriber.on('ready', () => void this.subscribe([...this.topics.keys()]).then(() => this.onGap()));
    // The other servers missed whatever this one sent while it was disconnected, so it tells them of the gap.
    let wasConnected = false;
    publisher.on('ready', () => {
      if (wasConnected) this.send(EVERYONE, null);
      wasConnected = true;
    });
  }

  get isUp(): boolean {
    return this.publisher.status === 'ready' && this.subscriber.status === 'ready';
  }

  send(topic: string, message: unknown): void {
    this.publisher.publish(this.namespace + topic, this.sender + JSON.stringify(message)).catch(ignore);
  }

  listen(topic: string, onMessage: (message: unknown) => void): Promise<void> {
    this.topics.set(topic, onMessage);
    return this.subscribe([topic]);
  }

  stopListening(topic: string): void {
    this.topics.delete(topic);
    this.subscriber.unsubscribe(this.namespace + topic).catch(ignore);
  }

  private subscribe(topics: string[]): Promise<void> {
    return this.subscriber
      .call(
        'subscribe',
        topics.map((topic) => this.namespace + topic),
      )
      .then(ignore, ignore);
  }
}
