// Keeps one whole edition of the rulebook for use offline.
//
// The build puts EDITION above this text: {id, files: {path: [checksum, a language, "lite", "use" or null]}, notices}.
// Files are stored under their checksums, and checked both as they arrive and as they are read. So an edition can
// only ever be served its own files, and a new edition downloads only what has changed.

/* global EDITION */

const SCOPE = registration.scope;
const CACHE = `booty ${SCOPE}`;
const PATIENCE_MS = 1200;
const STALL_MS = 30_000;

const keyFor = (checksum) => `${SCOPE}.stored/${encodeURIComponent(checksum)}`;
const keyOf = (path) => keyFor(EDITION.files[path][0]);
// The runtime's folder and a page's parts are named for their contents, so they are right for any page that asks.
const isLasting = (path) => /^runtime\/|(^|\/)_parts\//.test(path);
const WANTED = `${SCOPE}.wanted/`;

// Whether the host has a newer edition. While it has, pages come from the network, with all their files.
let superseded = false;

// A browser may ignore the `integrity` of a fetch, and checks nothing that it has stored.
async function belongsAt(key, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return key === keyFor(`sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`);
}

// A stored file, unless it has gone bad. Pages that are told "storing" ask for what is missing.
async function read(cache, key) {
  const response = await cache.match(key);
  if (!response || (await belongsAt(key, response.clone()).catch(() => false))) return response;
  await cache.delete(key);
  for (const page of await clients.matchAll()) page.postMessage("storing");
}

// A line may be as slow as it likes, but not silent.
async function fetchWhole(url, mode) {
  const stop = new AbortController();
  let timer;
  const allow = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL_MS);
  };
  allow();
  const response = await fetch(url, { cache: mode, signal: stop.signal });
  const [reader, pieces] = [response.body.getReader(), []];
  for (let piece; !(piece = await reader.read()).done; allow()) pieces.push(piece.value);
  clearTimeout(timer);
  return new Response(new Blob(pieces), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function download(cache, path, mode = "default") {
  try {
    const response = await fetchWhole(SCOPE + encodeURI(path), mode);
    if (!(await belongsAt(keyOf(path), response.clone()))) throw new Error(`${path} is damaged`);
    await cache.put(keyOf(path), response);
  } catch (error) {
    if (mode === "reload" || error.name === "AbortError") throw error;
    // The browser's own cache may hold an older copy, or a damaged one.
    await download(cache, path, "reload");
  }
}

async function storedKeys(cache) {
  return (await cache.keys()).map(({ url }) => url);
}

async function store(cache, languages, onStart = () => {}) {
  const missing = [];
  for (const [path, [, language]] of Object.entries(EDITION.files)) {
    if ((!language || languages.includes(language)) && !(await read(cache, keyOf(path)))) missing.push(path);
  }
  if (missing.length) onStart();
  const downloadInTurn = async () => {
    while (missing.length) await download(cache, missing.pop());
  };
  await Promise.all(Array.from({ length: 5 }, downloadInTurn));
}

async function prune(cache) {
  const keys = await storedKeys(cache);
  const needed = new Set(Object.keys(EDITION.files).flatMap((path) => [keyOf(path), SCOPE + path]));
  if (superseded || registration.installing || registration.waiting) return;
  for (const key of keys) if (!needed.has(key) && !key.startsWith(WANTED)) await cache.delete(key);
}

// A new edition takes over only when it is complete in every language that the reader had.
addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(CACHE);
  const wanted = (await storedKeys(cache)).filter((key) => key.startsWith(WANTED));
  if (wanted.length) await store(cache, wanted.map((key) => key.slice(WANTED.length)));
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page repeats its message until it has an answer, because Firefox stops a worker that gets no events for
// a minute, whatever it is doing. A worker that was stopped all the same then goes on from what it had stored.
const jobs = new Map();

addEventListener("message", (event) => {
  const { data, source } = event;
  // Chromium stops the old worker to make way for a waiting one. If a request starts it again, we must ask anew.
  if (registration.waiting) skipWaiting();
  if (data.onlyStayAwake || jobs.has(source.id)) return;
  jobs.set(source.id, storeFor(source, data).finally(() => jobs.delete(source.id)));
  event.waitUntil(jobs.get(source.id));
});

async function storeFor(source, { language, runtime }) {
  try {
    const cache = await caches.open(CACHE);
    await cache.put(WANTED + language, new Response());
    const isOurs = pathOf(`${runtime}host.js`);
    // A worker forgets when it is stopped, and never sees a forced reload.
    if (superseded || registration.waiting || (!isOurs && (await isSuperseded()))) {
      source.postMessage("storing");
      // The page asks again when the new edition's worker takes over.
      return await replacement();
    }
    // One at a time, so that two tabs do not download everything twice.
    await navigator.locks.request(CACHE, () => store(cache, [language], () => source.postMessage("storing")));
    const windows = await clients.matchAll({ includeUncontrolled: true });
    const alone = windows.filter(({ url }) => url.startsWith(SCOPE)).length === 1;
    if (alone && isOurs) await prune(cache);
    await rememberLasting(cache);
    source.postMessage("ready");
  } catch {
    source.postMessage("failed");
  }
}

async function replacement() {
  // The browser is already installing it, if it looked when the page was opened.
  if (!registration.installing) await registration.update();
  const next = registration.installing;
  if (!next && !registration.waiting) throw new Error("the host has no newer worker yet");
  while (next?.state === "installing") {
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
  }
  if (next?.state === "redundant") throw new Error("the new edition is incomplete");
}

// Pages of this edition may stay open after the next has taken over, and only then start Python or a board.
async function rememberLasting(cache) {
  const known = new Set(await storedKeys(cache));
  const paths = Object.keys(EDITION.files).filter((path) => isLasting(path) && known.has(keyOf(path)));
  await Promise.all(paths.map((path) => known.has(SCOPE + path) || cache.put(SCOPE + path, new Response(keyOf(path)))));
}

function pathOf(url) {
  const path = decodeURI(url.split(/[?#]/)[0].slice(SCOPE.length));
  return [path, `${path}index.html`, `${path}.html`].find((name) => Object.hasOwn(EDITION.files, name));
}

async function isSuperseded() {
  try {
    const options = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`${SCOPE}edition.txt`, options);
    if (!response.ok) return response.status === 404;
    // A network's sign-in page is no edition.
    const id = (await response.text()).trim();
    return /^[0-9a-f]{16}$/.test(id) && id !== EDITION.id;
  } catch {
    return false;
  }
}

async function answer(request) {
  if (request.mode === "navigate") superseded = await isSuperseded();
  const cache = await caches.open(CACHE);
  const path = pathOf(request.url);
  const lasting = isLasting(request.url.slice(SCOPE.length));
  if (superseded && !lasting) return fetch(request, { cache: "no-cache" });
  const key = path ? keyOf(path) : lasting && (await (await cache.match(request.url))?.text());
  if (path && EDITION.files[path][1] === "use" && !(await cache.match(key))) await download(cache, path);
  return (key && (await read(cache, key))) || fetch(request, lasting ? undefined : { cache: "no-cache" });
}

// Our page for an address that can be had neither from the store nor from the host.
async function notice({ url, referrer }) {
  const stored = new Set(await caches.open(CACHE).then(storedKeys).catch(() => []));
  const has = (path) => Object.hasOwn(EDITION.files, path) && stored.has(keyOf(path));
  const noticeAt = (address) => EDITION.notices.findLast(({ folder }) => address.startsWith(SCOPE + folder));
  const choices = [noticeAt(referrer), noticeAt(url), ...EDITION.notices].filter(Boolean);
  const { folder, html, same, front } = choices.find((each) => has(`${each.folder}index.html`)) ?? choices[0];
  const page = url.split(/[?#]/)[0].slice((SCOPE + noticeAt(url).folder).length) || "index.html";
  const ways = [[page, same], ["index.html", front]]
    .filter(([name]) => has(folder + name))
    .map(([name, label]) => `<a href="${SCOPE}${folder}${name}">${label}</a>`);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(html.replace("<!-- ways -->", () => ways.join("")), { status: 503, headers });
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  // A browser whose storage is broken must still get the page.
  const response = answer(request).catch(() => fetch(request));
  event.respondWith(request.mode === "navigate" ? response.catch(() => notice(request)) : response);
});
