/** Values by key in IndexedDB. What the games' keys mean is in standalone/store.py. */

const STORE = "rows";

/** @param {IDBRequest} request */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /**
   * @param {string} name
   * @param {number} version Of the format. A database of a later one is not opened.
   */
  constructor(name, version) {
    this.name = name;
    this.version = version;
  }

  /**
   * @param {string} first
   * @param {string} last
   * @returns {Promise<[string, any][]>}
   */
  async read(first, last) {
    const store = (await this.#begin("readonly")).objectStore(STORE);
    const range = IDBKeyRange.bound(first, last);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)].map(result));
    return keys.map((/** @type {string} */ key, /** @type {number} */ n) => [key, values[n]]);
  }

  /**
   * Writes all or nothing, and resolves once it is on the disk. False if a key was not as expected.
   * @param {{put: Record<string, unknown>, expect?: Record<string, boolean>}} change
   */
  async write({ put, expect = {} }) {
    const transaction = await this.#begin("readwrite");
    const store = transaction.objectStore(STORE);
    const ended = new Promise((done) => {
      transaction.oncomplete = () => done(null);
      transaction.onabort = () => done(transaction.error ?? new Error("The write was abandoned."));
    });
    const checks = Object.entries(expect).map(
      async ([key, exists]) => (await result(store.count(key))) > 0 === exists,
    );
    if ((await Promise.all(checks)).includes(false)) return false;
    try {
      for (const [key, value] of Object.entries(put)) store.put(value, key);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    const error = await ended;
    if (error) throw error;
    return true;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = async () => {
      this.#opened ??= this.#open();
      try {
        return (await this.#opened).transaction(STORE, mode, { durability: "strict" });
      } catch (error) {
        this.#opened = null;
        throw error;
      }
    };
    // A browser may close the connection while the page sleeps.
    return begin().catch(begin);
  }

  async #open() {
    const request = indexedDB.open(this.name, this.version);
    request.onupgradeneeded = ({ oldVersion }) => oldVersion === 0 && request.result.createObjectStore(STORE);
    /** @type {IDBDatabase} */
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  }
}

/**
 * Words that follow "That could not be saved: ".
 * @param {unknown} error
 */
export function causeOf(error) {
  const name = error instanceof Error || error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "this browser’s storage is full, so some must be freed";
  if (name === "VersionError")
    return "a newer Three Keeps stored these games, so close its other tabs and reload";
  return `this browser does not let the site store games (${name || error}), so check its privacy settings`;
}
