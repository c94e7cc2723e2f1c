// The records' texts in IndexedDB, which has room and survives a kill of the browser.

const TEXTS = "texts";

/** New texts by name, and null for those that go. @typedef {Map<string, string | null>} Changes */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @template Answer
 * @param {IDBRequest<Answer>} request
 * @returns {Promise<Answer>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("pipsweeper", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
  const database = await answerTo(request);
  database.onversionchange = () => database.close();
  return database;
}

/** A connection that has been lost, as Safari's can be, is made anew at the next try.
 * @param {IDBTransactionMode} mode */
async function begin(mode) {
  try {
    connection ??= connect();
    return (await connection).transaction(TEXTS, mode, { durability: "strict" }).objectStore(TEXTS);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

export async function storedNames() {
  const store = await begin("readonly");
  return (await answerTo(store.getAllKeys())).map(String);
}

/** A text that has just been removed is undefined.
 * @param {string[]} names
 * @returns {Promise<(string | undefined)[]>} */
export async function storedTexts(names) {
  const store = await begin("readonly");
  return Promise.all(names.map((name) => answerTo(store.get(name))));
}

/** Stores all of the changes or none.
 * @param {Changes} changes */
export async function commit(changes) {
  const store = await begin("readwrite");
  const { transaction } = store;
  try {
    for (const [name, text] of changes) {
      if (text === null) store.delete(name);
      else store.put(text, name);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  // Without this, the transaction would not end if the tab closed now.
  transaction.commit?.();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
