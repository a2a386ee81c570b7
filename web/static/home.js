// The site's top page holds both languages, and keeps the one that the browser
// prefers. The other pages that need no wasm hold one.
{
  const root = document.documentElement;
  const theme = /(?:#|&)theme=(light|dark)\b/.exec(location.hash);
  if (theme) root.dataset.theme = theme[1];
  if (root.hasAttribute("data-choose")) {
    root.lang = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]).find((code) => code === "ko" || code === "en") ?? "en";
  }
  addEventListener("DOMContentLoaded", () => {
    document.querySelector(`.edition:not([lang=${root.lang}])`)?.remove();
    if (root.hasAttribute("data-choose")) document.title = `Digitwalk · ${document.querySelector("h1")?.textContent}`;
    root.dataset.ready = "";
    dispatchEvent(new Event("digitwalk-ready"));
  });
}
