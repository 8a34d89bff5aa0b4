// Under HTTPS, keeps a copy of this page on the phone, as the list stands, for the service worker
// to open when the server cannot be reached. On plain http, browsers allow no such thing.
import { byId } from "../dom.js";
import { oneAtATime } from "../regions.js";

const START_PAGE = "/";
const MOST_COPIES = 8;
const path = location.pathname;

/** Returns what to call whenever the book has changed. */
export function keepOffline(book) {
  if (!navigator.serviceWorker) return () => {};
  let page;
  const save = oneAtATime(async () => {
    const isFirst = !page;
    const fresh = page ?? (await fetchPage());
    if (!fresh) return;
    const cache = await caches.open(path);
    if (isFirst) await cache.addAll(filesInUse(fresh.document, book));
    await cache.put(path, asItStands(fresh, book));
    if (isFirst) await leadHere(cache);
    page = fresh;
  });
  // A browser may forbid it, as in a private window. Entry works all the same.
  const registered = navigator.serviceWorker.register(byId("install").dataset.worker).catch(() => null);
  const keep = async () => (await registered) && save();
  keep();
  return keep;
}

/** As the server sends it, before any script has touched it. */
async function fetchPage() {
  const answer = await fetch(path);
  if (!answer.ok) return null;
  const headers = ["Content-Type", "Content-Security-Policy"].map((name) => [name, answer.headers.get(name)]);
  return { headers, document: new DOMParser().parseFromString(await answer.text(), "text/html") };
}

function filesInUse(page, book) {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const named = [...page.querySelectorAll("script[src], img[src^='/']")].map(({ src }) => src);
  const values = book.state.valuesUrl ? [new URL(book.state.valuesUrl, location.href).href] : [];
  return [...new Set([...loaded.filter((url) => url.includes("/static/")), ...named, ...values])];
}

/** The book also knows the hands that were confirmed after the last sheet arrived. */
function asItStands({ headers, document: page }, book) {
  for (const region of document.querySelectorAll("[data-region]")) {
    page.getElementById(region.id)?.replaceWith(region.cloneNode(true));
  }
  page.getElementById("list-state").textContent = JSON.stringify(book.state).replaceAll("<", "\\u003c");
  return new Response(`<!doctype html>${page.documentElement.outerHTML}`, { headers });
}

/** Without a network, the table's QR code and the app's icon open this list. */
async function leadHere(cache) {
  const link = byId("list-link")?.value;
  if (link) await cache.put(link, Response.redirect(path));
  const others = (await caches.keys()).filter((name) => name !== path);
  for (const name of others) await (await caches.open(name)).delete(START_PAGE);
  await cache.put(START_PAGE, Response.redirect(path));
  for (const name of others.slice(0, 1 - MOST_COPIES)) await caches.delete(name);
}
