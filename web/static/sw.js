// The service worker. It keeps one whole deployment for use offline. While there
// is a network, pages come from it, so that a new deployment shows at once.
// SITE, the deployment's version and files, is defined above this by the export.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // Other sites, and other copies of this one, may share the origin's caches.
  const family = `digitwalk ${scope} `;
  const cacheName = family + SITE.version;

  /** @param {string} file @returns {Promise<Response>} */
  const download = async (file) => {
    const asset = file.startsWith("assets/");
    const response = await fetch(scope + file, { cache: asset ? "default" : "no-cache" });
    const body = await response.blob();
    const named = file.endsWith(".html") ? ((await body.text()).match(/assets\/[\w.]+\.(?:wasm|js|svg)/g) ?? []) : [];
    if (!response.ok || named.some((name) => !SITE.files.includes(name))) throw new Error(`${file} is not this deployment's`);
    // A fresh Response forgets any redirect, which a navigation would refuse.
    return new Response(body, { headers: { "Content-Type": body.type, "Access-Control-Allow-Origin": "*" } });
  };

  const install = async () => {
    const responses = await Promise.all(SITE.files.map(download));
    const cache = await caches.open(cacheName);
    await Promise.all(SITE.files.map((file, i) => cache.put(scope + file, responses[i])));
    await worker.skipWaiting();
  };

  const activate = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };

  /** @param {Request} request @param {string} file @returns {Promise<Response>} */
  const respond = async (request, file) => {
    const kept = await caches.match(scope + file, { cacheName });
    if (kept && file.startsWith("assets/")) return kept;
    try {
      return await fetch(request, { cache: "no-cache" });
    } catch {
      return kept ?? Response.error();
    }
  };

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    const address = event.request.url.split(/[?#]/)[0];
    const file = SITE.files.find((name) => [address, `${address}.html`, `${address}index.html`].includes(scope + name));
    if (file && event.request.method === "GET") event.respondWith(respond(event.request, file));
  });
}
