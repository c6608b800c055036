// What days need of each engine: its clocks, and its compression.
import { expect } from '@open-wc/testing';
import { clockIn, timeOf } from '../../components/cabinet/calendar.js';
import { pack, takeIn, unpack } from '../../components/features/results/luggage.js';

describe('days', () => {
  afterEach(() => localStorage.clear());

  it('have the same clocks in every engine', () => {
    const midnight = Date.parse('2027-03-28T22:00Z');
    const zones = ['Europe/Berlin', 'America/New_York', '+05:30'];
    expect(zones.map((zone) => clockIn(zone, midnight))).to.deep.equal([
      '2027-03-29T00:00',
      '2027-03-28T18:00',
      '2027-03-29T03:30',
    ]);
    expect(timeOf('Europe/Berlin', '2027-03-29')).to.equal(midnight);
  });

  it('move in a link that every engine reads and writes', async () => {
    const luggage = { 'levels:/spiele/größe# 1': { won: ['a', 'b'], opened: ['c'] } };
    localStorage.clear();
    expect(takeIn(luggage)).to.equal(true);
    expect(await unpack(await pack())).to.deep.equal(luggage);
  });
});
