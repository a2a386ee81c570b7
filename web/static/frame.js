// In a frame, tells the host how tall the page is. See embed.js for the other end.
if (window !== top) {
  const tell = () => parent.postMessage({ digitwalkHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  addEventListener("DOMContentLoaded", () => {
    new ResizeObserver(tell).observe(document.body);
    addEventListener("message", ({ source, data }) => source === parent && data === "digitwalk-height" && tell());
  });
}
