// The site: one board that fills the page and keeps the address bar up to date.

import { AddressBar, addressed } from "./address-bar.js";
import { connectScorm } from "./practice/scorm.js";

/** @import { StepBoard } from "./element.js" */

/** @param {StepBoard} element */
export async function runSite(element) {
  element.setAttribute("site", "");
  const own = element.getAttribute("link") ?? undefined;
  const link = addressed();
  if (link) element.link = link;
  const { app } = element;
  if (!app) return;
  const addressBar = new AddressBar(app);
  app.firstSource = () => addressBar.source(own);
  // A downloaded board has a title of its own.
  const given = document.title !== "stepboard" && document.title;
  app.events.addEventListener("change", () => {
    // Setting it restyles the whole page, even if it is the same.
    const lang = app.appearance.locale?.tag ?? "";
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    const title = given || `${app.puzzleInfo?.title} · stepboard`;
    if (document.title !== title) document.title = title;
  });
  await element.ready;
  connectScorm([app]);
  if (window.parent === window) {
    /** @type {HTMLElement | null} */ (app.root.querySelector(".app"))?.focus({
      preventScroll: true,
    });
  }
}
