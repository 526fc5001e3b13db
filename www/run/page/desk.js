// The program being edited on one board, and its run.

import { sourceText } from "#core";
import { runtime } from "../../core.js";
import { download, openFile } from "../../files.js";
import { store, stored } from "../../storage.js";
import { closeDialog } from "../../view/dialogs.js";
import { guessLanguage, LANGUAGES, languageOf } from "../languages.js";
import { LIMITS } from "../limits.js";
import { programOf, record } from "../record.js";
import { pageSandbox } from "./sandbox.js";

/** @import { App } from "../../app.js" */
/** @import { Program } from "../languages.js" */
/** @import { Recorded, Sandbox } from "../record.js" */

/** @returns {Program} what was last in the editor, in this visit or an earlier one */
function draft() {
  const kept = (/** @type {string} */ field) => stored(`draft/${field}`) ?? "";
  const language = Object.hasOwn(LANGUAGES, kept("language")) ? kept("language") : "python";
  return /** @type {Program} */ ({ language, source: kept("source"), stdin: kept("stdin") });
}

export class Desk {
  program = draft();
  /**
   * The run under way. `share` is how much of the runtime has come, and `lines` how many have run.
   * @type {{ control: AbortController, share?: number, lines?: number } | undefined}
   */
  job;
  /** @type {{ text: string, line?: number } | undefined} */
  problem;
  /** The name of the tracing copy that was last handed out. */
  copyName = "";
  /**
   * A runtime takes seconds to start, so the last one is kept for the next run.
   * @type {{ runner: string, sandbox: Sandbox } | undefined}
   */
  #kept;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    app.signal.addEventListener("abort", () => {
      this.abandon();
      this.#dropSandbox();
    });
  }

  /** @param {Partial<Program>} changes */
  change(changes) {
    this.program = { ...this.program, ...changes };
    if (changes.language) {
      this.problem = undefined;
      this.copyName = "";
    }
    this.app.redraw();
  }

  /**
   * @param {string} source
   * @param {boolean} pasted
   */
  edited(source, pasted) {
    const language = pasted && guessLanguage(source);
    // The editor also reports a text that it was given, which is no work of the user's.
    if (source === this.program.source) return;
    this.change(language ? { source, language } : { source });
    this.#keepDraft();
  }

  #keepDraft() {
    for (const [field, value] of Object.entries(this.program)) {
      store(`draft/${field}`, value.length <= LIMITS.text ? value : undefined);
    }
  }

  /** @param {File} file */
  async open(file) {
    if (file.size > 4 * LIMITS.text) return this.#refuseLength();
    const source = sourceText(new Uint8Array(await file.arrayBuffer()));
    const language = languageOf(file.name) ?? guessLanguage(source) ?? this.program.language;
    this.change({ source, language });
  }

  #refuseLength() {
    const most = LIMITS.text.toLocaleString("en");
    this.#complain(this.app.say("run_too_long", { most }));
  }

  /**
   * @param {string} text
   * @param {number} [line]
   */
  #complain(text, line) {
    this.problem = { text, line };
    this.app.redraw();
  }

  /** Ends the run, and shows what it did. */
  stop() {
    this.job?.control.abort();
  }

  /** Ends the run, and shows nothing. */
  abandon() {
    this.stop();
    this.job = undefined;
  }

  async run() {
    const { app, program } = this;
    if (this.job || !program.source.trim()) return;
    if (Math.max(program.source.length, program.stdin.length) > LIMITS.text)
      return this.#refuseLength();
    this.#keepDraft();
    const job = { control: new AbortController() };
    this.job = job;
    this.problem = undefined;
    app.redraw();
    try {
      const recorded = await this.#record(programOf(program), job);
      if (recorded.status === "gave-up") this.#dropSandbox();
      if (this.job === job) await this.#show(recorded);
    } catch (error) {
      this.#dropSandbox();
      const cause = error instanceof Error ? error.message : String(error);
      if (!job.control.signal.aborted) this.#complain(app.say("run_failed", { cause }));
    }
    if (this.job === job) this.job = undefined;
    app.redraw();
  }

  /**
   * @param {Program} program
   * @param {NonNullable<Desk["job"]>} job
   */
  async #record(program, job) {
    const { signal } = job.control;
    const { runner } = LANGUAGES[program.language];
    /** @type {(field: "share" | "lines") => (value: number) => void} */
    const showing = (field) => (value) => {
      job[field] = value;
      this.app.redraw();
    };
    if (this.#kept?.runner !== runner) {
      this.#dropSandbox();
      const options = { signal, progress: showing("share") };
      this.#kept = {
        runner,
        sandbox: await pageSandbox(RUNNERS[runner], runtime.assets.runners, options),
      };
    }
    signal.throwIfAborted();
    job.share = undefined;
    this.app.redraw();
    return record(this.#kept.sandbox, program, { signal, progress: showing("lines") });
  }

  /** @param {Recorded} recorded */
  async #show({ recording, status, copy }) {
    if (copy) {
      this.copyName = copy.name;
      download(this.app, copy.name, copy.text);
    } else if (status === "not-compiled") {
      const [, , line, cause] = JSON.parse(recording.trimEnd().split("\n").at(-1) ?? "");
      this.#complain(line ? this.app.say("run_at_line", { line, cause }) : cause, line);
    } else if (status === "finished" || status === "crashed" || this.job?.lines) {
      await this.play(recording);
    } else if (!this.job?.control.signal.aborted) {
      this.#complain(this.app.say("run_never_started"));
    }
  }

  /** @param {File | string} recording */
  async play(recording) {
    if (await openFile(this.app, recording)) closeDialog(this.app);
  }

  #dropSandbox() {
    this.#kept?.sandbox.close();
    this.#kept = undefined;
  }
}
