// The whole app as one page: dist/stepboard.html and, with a link in it, "Download this board".

import { TOO_OLD } from "../old-browser.js";

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "worker-src blob:",
].join("; ");

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {object} parts
 * @param {string} parts.script The text of stepboard.js.
 * @param {string} parts.css The site's style sheet.
 * @param {string} [parts.title]
 * @param {Record<string, string>} [parts.attributes] The element's, such as `link`.
 */
export function oneFile({ script, css, title = "stepboard", attributes = {} }) {
  if (/<(\/script|!--)/i.test(script)) throw new Error("The script cannot stand inside a page.");
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeHtml(value)}"`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
<step-board${written.join("")}></step-board>
<p class="fallback">${TOO_OLD}</p>
<script data-site>${script}</script>
</body>
</html>
`;
}
