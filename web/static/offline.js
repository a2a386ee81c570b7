// Once the page is live, has the site kept for use offline. An embed never does.
addEventListener("digitwalk-ready", async () => {
  const root = document.documentElement;
  if (window !== top || root.hasAttribute("data-embed")) return;
  try {
    await navigator.serviceWorker.register(`${root.dataset.root}sw.js`);
  } catch {
    // Site data is blocked, or the address is not a secure one. The page still works.
  }
});
