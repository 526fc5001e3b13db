// What a browser that is too old sees in place of a board.

/** There are no words to look up without the core. */
export const TOO_OLD =
  "stepboard needs a newer browser: Chrome or Edge 108, Firefox 115, or Safari or iOS 16.4. " +
  "stepboard 需要较新的浏览器：Chrome 或 Edge 108、Firefox 115、Safari 或 iOS 16.4 及以上。";

/** If the browser lacks what the page needs, makes every board say so, and throws. */
export function refuseOldBrowser() {
  const isRecent =
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    "adoptedStyleSheets" in document &&
    CSS.supports("(container-type: inline-size) and (height: 1dvh)");
  if (isRecent) return;
  customElements.define(
    "step-board",
    class extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: "open" }).innerHTML = `<p role="alert">${TOO_OLD}</p>`;
      }
    },
  );
  throw new Error(TOO_OLD);
}
