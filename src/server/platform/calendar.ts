import { DAY } from '../../protocol/constants';
import type { Period } from '../../protocol/constants';

/** A span is one particular day, week or month. */
export interface Span {
  /** The key identifies the span in the database, for example `weekly:2026-03-28`. */
  key: string;
  /** The first day is written like `2026-03-28`. */
  firstDay: string;
  startsAt: number;
  endsAt: number;
}

/** Works out days, weeks and months in the operator's time zone. The server's own zone plays no part. */
export class Calendar {
  private readonly format: Intl.DateTimeFormat;
  private readonly latest = new Map<Period, Span>();

  constructor(
    private readonly timeZone: string,
    private readonly weekStart: number,
  ) {
    this.format = new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
    });
  }

  /** Rebuilds a calendar from its `name`. */
  static named(name: string): Calendar {
    const [timeZone = '', weekStart] = name.split(' ');
    return new Calendar(timeZone, Number(weekStart));
  }

  get name(): string {
    return `${this.timeZone} ${this.weekStart}`;
  }

  /** Returns the day, week or month that contains this instant. */
  span(period: Period, instant: number): Span {
    const known = this.latest.get(period);
    if (known && known.startsAt <= instant && instant < known.endsAt) return known;
    const [first, next] = this.dates(period, new Date(this.dateAt(instant)));
    const firstDay = new Date(first).toISOString().slice(0, 10);
    const span = {
      key: `${period}:${firstDay}`,
      firstDay,
      startsAt: this.firstInstantOf(first),
      endsAt: this.firstInstantOf(next),
    };
    this.latest.set(period, span);
    return span;
  }

  /** Returns the first date of this period and of the next. A date is represented by its midnight in UTC. */
  private dates(period: Period, date: Date): [number, number] {
    if (period === 'daily') return [date.getTime(), date.getTime() + DAY];
    if (period === 'weekly') {
      const first = date.getTime() - ((date.getUTCDay() - this.weekStart + 7) % 7) * DAY;
      return [first, first + 7 * DAY];
    }
    const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
    return [Date.UTC(year, month), Date.UTC(year, month + 1)];
  }

  private dateAt(instant: number): number {
    const parts = this.format.formatToParts(instant);
    const part = (type: string): number => Number(parts.find((item) => item.type === type)?.value);
    return Date.UTC(part('year'), part('month') - 1, part('day'));
  }

  /** The instant is found by bisection, because a day may have no 00:00 where the clocks change at midnight. */
  private firstInstantOf(date: number): number {
    let [before, within] = [date - DAY, date + DAY];
    while (within - before > 1) {
      const middle = Math.floor((before + within) / 2);
      if (this.dateAt(middle) >= date) within = middle;
      else before = middle;
    }
    return within;
  }
}
