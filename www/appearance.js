// How one board appears: its language, its colours, its panels and whether it plays at once.

import { core } from "./core.js";
import { store, stored } from "./storage.js";

/** @import { Locale, Screen } from "#core" */

/** @type {CanvasRenderingContext2D | null | undefined} */
let swatch;

/**
 * Any CSS colour as 0xRRGGBBAA.
 * @param {string} colour
 */
function rgba(colour) {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch || !CSS.supports("color", colour)) return undefined;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  return new DataView(swatch.getImageData(0, 0, 1, 1).data.buffer).getUint32(0);
}

/** @type {CSSStyleSheet | undefined} */
let gatherer;

/**
 * The host's `--stepboard-…` colour for each role, with | between them. A style sheet gathers
 * them into one property, since reading each would cost milliseconds a frame.
 * @param {HTMLElement} host
 */
function askedColours(host) {
  if (!gatherer) {
    const roles = core.palette(false);
    const all = roles.map(([role]) => `var(--stepboard-${role},)`).join("|");
    gatherer = new CSSStyleSheet();
    gatherer.replaceSync(`:host { --asked-colours: ${all} }`);
  }
  const sheets = host.shadowRoot?.adoptedStyleSheets;
  if (!sheets?.includes(gatherer)) sheets?.push(gatherer);
  return getComputedStyle(host).getPropertyValue("--asked-colours");
}

export class Appearance {
  /** The language that was asked for. */
  lang = "";
  /**
   * The words in the nearest language that the core has, once it has loaded.
   * @type {Locale | undefined}
   */
  locale;
  dark = false;
  /**
   * The `--role-…` properties that pictures in panels are coloured by.
   * @type {Record<string, string>}
   */
  roleColours = {};
  /**
   * The board's own `theme`, `lang`, `panels` and `autoplay`, from its link.
   * @type {Map<string, string>}
   */
  options = new Map();
  /** What the user picked in the menu, which outranks them. */
  #chosen = new Map();
  #host;
  /** A first core has the words of only one puzzle. */
  #localisedBy = core;
  /** @type {Screen | undefined} */
  #themed;
  #colours = "";

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {string} name */
  #given(name) {
    return this.#host.getAttribute(name) ?? this.options.get(name);
  }

  /** The names of the panels to show, or `all`. */
  get panels() {
    return (this.#given("panels") ?? "all").toLowerCase().split(/[\s,]+/);
  }

  get autoplay() {
    return !["false", "0", "off", "no"].includes(this.#given("autoplay") ?? "false");
  }

  /**
   * @param {"theme" | "lang"} name
   * @param {string} value
   */
  choose(name, value) {
    this.#chosen.set(name, value);
    store(`choice/${name}`, value);
  }

  /**
   * @param {"theme" | "lang"} name
   * @returns {string | undefined}
   */
  setting(name) {
    const remembered = this.#host.hasAttribute("site") ? stored(`choice/${name}`) : null;
    return this.#chosen.get(name) ?? this.#given(name) ?? remembered ?? undefined;
  }

  /**
   * Takes up the language, and tells the screen if there is one.
   * @param {Screen} [screen]
   */
  applyLanguage(screen) {
    const around = this.#host.hasAttribute("site") ? null : this.#host.closest("[lang]");
    const lang = this.setting("lang") || around?.getAttribute("lang") || navigator.language;
    if (lang === this.lang && core === this.#localisedBy) return;
    [this.lang, this.#localisedBy] = [lang, core];
    this.locale = core.locale(lang);
    screen?.setLang(lang);
  }

  /**
   * Takes up the theme and the host's `--stepboard-…` colours.
   * @param {Screen} screen
   */
  applyTheme(screen) {
    const theme = this.setting("theme")?.toLowerCase();
    const followsSystem = theme !== "light" && theme !== "dark";
    const forced = matchMedia("(forced-colors: active)").matches;
    const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
    this.dark = followsSystem || forced ? systemIsDark : theme === "dark";
    const asked = askedColours(this.#host);
    const colours = `${this.dark} ${asked}`;
    if (screen === this.#themed && colours === this.#colours) return;
    [this.#themed, this.#colours] = [screen, colours];
    const roles = core.palette(this.dark);
    const overrides = asked.split("|").map((colour) => colour.trim());
    const chosen = roles.map(([, own], at) => (overrides[at] ? (rgba(overrides[at]) ?? own) : own));
    const hex = chosen.map((colour) => `#${colour.toString(16).padStart(8, "0")}`);
    this.roleColours = Object.fromEntries(roles.map(([role], at) => [`--role-${role}`, hex[at]]));
    screen.setPalette(Uint32Array.from(chosen));
  }
}
