// Keeps one whole edition of the rulebook for use offline.
//
// The build puts EDITION above this text: {id, files: {path: [checksum, language or null]}}. Files are stored
// under their checksums and checked as they arrive, so an edition can only ever be served its own files,
// and a new edition downloads only what has changed.

/* global EDITION */

const SCOPE = registration.scope;
const CACHE = `booty ${SCOPE}`;
const PATIENCE_MS = 1200;

const keyOf = (path) => `${SCOPE}.stored/${encodeURIComponent(EDITION.files[path][0])}`;
const WANTED = `${SCOPE}.wanted/`;

// Whether the host has a newer edition. While it has, pages come from the network, with all their files.
let superseded = false;

async function download(cache, path) {
  const integrity = EDITION.files[path][0];
  const get = (mode) => fetch(SCOPE + encodeURI(path), { integrity, cache: mode });
  // The browser's own cache may hold this file, or an older one.
  const response = await get("default").catch(() => get("reload"));
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(keyOf(path), new Response(await response.blob(), { headers }));
}

async function storedKeys(cache) {
  return (await cache.keys()).map(({ url }) => url);
}

async function store(cache, languages, onStart = () => {}) {
  const stored = new Set(await storedKeys(cache));
  const missing = Object.entries(EDITION.files)
    .filter(([path, [, language]]) => (!language || languages.includes(language)) && !stored.has(keyOf(path)))
    .map(([path]) => path);
  if (missing.length) onStart();
  const downloadInTurn = async () => {
    while (missing.length) await download(cache, missing.pop());
  };
  await Promise.all([downloadInTurn(), downloadInTurn(), downloadInTurn()]);
}

async function prune(cache) {
  const keys = await storedKeys(cache);
  const needed = new Set(Object.keys(EDITION.files).map(keyOf));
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

addEventListener("message", (event) => event.waitUntil((async () => {
  const { data: { language, runtime }, source } = event;
  try {
    const cache = await caches.open(CACHE);
    await cache.put(WANTED + language, new Response());
    if (superseded) {
      source.postMessage("storing");
      // The page asks again when the new edition's worker takes over.
      return await replacement();
    }
    // One at a time, so that two tabs do not download everything twice.
    await navigator.locks.request(CACHE, () => store(cache, [language], () => source.postMessage("storing")));
    const windows = await clients.matchAll({ includeUncontrolled: true });
    const alone = windows.filter(({ url }) => url.startsWith(SCOPE)).length === 1;
    if (alone && pathOf(`${runtime}host.js`)) await prune(cache);
    await rememberRuntime(cache);
    source.postMessage("ready");
  } catch {
    source.postMessage("failed");
  }
})()));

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

// Pages of this edition may stay open after the next has taken over, and start Python only then.
async function rememberRuntime(cache) {
  const paths = Object.keys(EDITION.files).filter((path) => path.startsWith("runtime/"));
  for (const path of paths) await cache.put(SCOPE + path, new Response(keyOf(path)));
}

function pathOf(url) {
  const path = decodeURI(url.split(/[?#]/)[0].slice(SCOPE.length));
  return [path, `${path}index.html`, `${path}.html`].find((name) => Object.hasOwn(EDITION.files, name));
}

async function isSuperseded() {
  try {
    const options = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`${SCOPE}edition.txt`, options);
    return response.ok ? (await response.text()).trim() !== EDITION.id : response.status === 404;
  } catch {
    return false;
  }
}

async function answer(request) {
  if (request.mode === "navigate") superseded = await isSuperseded();
  const cache = await caches.open(CACHE);
  const path = pathOf(request.url);
  // A runtime folder is named for its contents, so its files are right for any page that asks for them.
  const lasting = request.url.startsWith(`${SCOPE}runtime/`);
  if (superseded && !lasting) return fetch(request, { cache: "no-cache" });
  const key = path ? keyOf(path) : lasting && (await (await cache.match(request.url))?.text());
  return (key && (await cache.match(key))) || fetch(request, lasting ? undefined : { cache: "no-cache" });
}

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  // A browser whose storage is broken must still get the page.
  event.respondWith(answer(event.request).catch(() => fetch(event.request)));
});
