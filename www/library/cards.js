// An entry's picture and words. They are made when it is listed, in the language and colours of then.

import { Screen } from "#core";
import { inBackground } from "../background.js";
import { freeLater, isRefusal } from "../core.js";
import { copyValuesTo, fileOf } from "./keeper.js";

/** @import { Card, LibraryEntry } from "#core" */
/** @import { App } from "../app.js" */

/** @typedef {Card & { picture?: string }} DrawnCard */

const [WIDTH, HEIGHT] = [180, 130];
const PIXEL_RATIO = 2;
/** Milliseconds spent on getting to the entry's step. */
const PATIENCE = 40;

/**
 * @param {App} app
 * @param {LibraryEntry} entry
 * @returns {Promise<DrawnCard>}
 */
export async function drawCard(app, { snapshot, purpose }) {
  const file = await fileOf(snapshot);
  const screen = new Screen(app.appearance.lang, "", [], undefined, undefined, undefined, "");
  const free = freeLater(screen);
  try {
    screen.resume(snapshot, undefined, file, undefined);
    copyValuesTo(screen);
    const { awaited } = screen.practice();
    if (awaited) {
      const watch = { signal: app.signal };
      const link = await inBackground(app, "personalBoard", [snapshot.link, awaited], watch);
      screen.takePersonalBoard(link);
    }
    screen.work(PATIENCE, 0);
    const card = { ...screen.card(purpose), picture: picture(app, screen) };
    free();
    return card;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    free();
    return { title: app.say("library_damaged"), progress: error.message };
  }
}

/**
 * @param {App} app
 * @param {Screen} screen
 */
function picture(app, screen) {
  const [canvas, scratch] = [0, 1].map(() => document.createElement("canvas"));
  Object.assign(canvas, { width: WIDTH * PIXEL_RATIO, height: HEIGHT * PIXEL_RATIO });
  app.appearance.applyTheme(screen);
  screen.resize(WIDTH * PIXEL_RATIO, HEIGHT * PIXEL_RATIO);
  const context = canvas.getContext("2d");
  if (context) screen.paint(0, context, scratch, 1, 1);
  return canvas.toDataURL();
}
