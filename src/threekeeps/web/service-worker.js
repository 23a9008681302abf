/**
 * The served app's service worker. It keeps no files, since the server's are always the right ones: it shows
 * notifications, and a page of its own when the server cannot be reached.
 */

/** @type {any} The client is type-checked as a page, which has none of a service worker's names. */
const scope = self;

scope.importScripts("static/push-worker.js");

const OFFLINE_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No connection · Three Keeps</title>
<style>
  body { background: #11141f; color: #f1ebdd; font: 1rem / 1.45 system-ui, sans-serif; text-align: center }
  main { max-width: 28rem; margin: 30vh auto 0; padding: 0 20px }
  h1 { color: #f0bf62; font-family: Georgia, serif }
</style>
<main>
  <h1>No connection</h1>
  <p>The server cannot be reached. Your games are safe, and this page will carry on as soon as it can.</p>
</main>
<script>
  const retry = () => fetch(location.href).then(({ status }) => status < 500 && location.reload(), () => {});
  setInterval(retry, 3000);
  addEventListener("online", retry);
</script>`;

const offline = () =>
  new Response(OFFLINE_PAGE, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(offline));
});
