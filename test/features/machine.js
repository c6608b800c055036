// Features on a cabinet in Node, with storage, timers and frames that a test turns by hand.
import { beforeEach } from 'node:test';
import { Machine } from '../../components/element/machine.js';

const page = new EventTarget();
const frames = new Map();
let [lastRequest, now] = [0, 1000];
const hosts = [];

/** As in a browser, the entries are the object's own keys. */
const storageMethods = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, value) {
    this[key] = value;
  },
  removeItem(key) {
    delete this[key];
  },
};

Object.assign(globalThis, {
  location: { pathname: '/post.html', hash: '' },
  addEventListener: page.addEventListener.bind(page),
  requestAnimationFrame: (callback) => (frames.set(++lastRequest, callback), lastRequest),
  cancelAnimationFrame: (request) => frames.delete(request),
});

beforeEach(() => {
  for (const remove of hosts.splice(0)) remove();
  const value = Object.create(storageMethods);
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
});

export const framesWaiting = () => frames.size;

export function showFrames(count, milliseconds) {
  while (count--) {
    const due = [...frames.values()];
    frames.clear();
    now += milliseconds;
    for (const callback of due) callback(now);
  }
}

export const hidePage = () => page.dispatchEvent(new Event('pagehide'));

/** Puts a game with some features in the page. `set` changes its properties and draws it. */
export function mount(rules, features, properties) {
  const host = { id: '', isConnected: true, addController() {}, requestUpdate() {} };
  const machine = new Machine(host, rules, { text: {} }, features);
  function set(more) {
    Object.assign(host, more);
    machine.hostUpdate();
    machine.hostUpdated();
  }
  function remove() {
    host.isConnected = false;
    machine.hostDisconnected();
  }
  function insert() {
    host.isConnected = true;
    machine.hostConnected();
  }
  hosts.push(remove);
  set({ seed: 'machine', ...properties });
  return { ...machine.context, set, remove, insert };
}
