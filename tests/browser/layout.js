// Runs inside the page: the rules of layout, as lists of what breaks them.

/** Gives the page `window.rules`. */
export function installRules() {
  const { app } = document.querySelector("step-board");
  const all = (selector) => [...app.root.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((each) => each.checkVisibility());
  const nameOf = (element) => element.ariaLabel ?? element.textContent.slice(0, 40);
  const boardRectangle = () => {
    const { x, y, width, height } = app.stage.canvases[0].getBoundingClientRect();
    return [x, y + all(".app")[0].scrollTop, width, height].map(Math.round).join();
  };

  /** Text that its box hides. Only a panel may scroll, and only a listing sideways. */
  function clipped() {
    const hidesText = (element) => {
      const { overflowX, overflowY } = getComputedStyle(element);
      const isTooWide = overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1;
      const isTooTall = overflowY !== "visible" && element.scrollHeight > element.clientHeight + 1;
      if (element.matches("[data-kind=listing] > .scroller")) return false;
      return isTooWide || (isTooTall && !element.matches(".app, .panels, .scroller"));
    };
    const boxes = shown(".app, .app :not(.unseen, input, svg, svg *)");
    return boxes.filter(hidesText).map((box) => `cut off: ${nameOf(box)}`);
  }

  function covering() {
    const overlaps = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const boards = app.stage.canvases.map((canvas) => canvas.getBoundingClientRect());
    return shown("button, summary, select, input, .notice")
      .filter((control) => boards.some((board) => overlaps(board, control.getBoundingClientRect())))
      .map((control) => `covers the board: ${nameOf(control)}`);
  }

  /** Presses each button under the board and each panel's tab. */
  function pressing() {
    const buttons = () =>
      shown(":is(.zoom, .ask, .transport, .actions, .tabs, .notices) button:not(.play)");
    const { mode, algorithm } = app.state;
    const faults = [];
    for (let index = 0; index < buttons().length; index++) {
      const [button, before] = [buttons()[index], boardRectangle()];
      const name = nameOf(button);
      button.focus({ preventScroll: true });
      button.click();
      app.draw();
      if (!app.root.activeElement) faults.push(`loses the focus: ${name}`);
      if (app.dialog) all("dialog button")[0].click();
      app.draw();
      if (app.state.mode !== mode || app.state.algorithm !== algorithm) break;
      if (boardRectangle() !== before) faults.push(`moves the board: ${name}`);
      faults.push(...clipped().map((fault) => `${fault}, after ${name}`));
    }
    return faults;
  }

  async function open(puzzle, options) {
    app.start({ puzzle, attributes: Object.entries(options).flat() });
    await app.arrived();
    // The first drawing finds the board's shape, and the second lays the page out for it.
    app.draw();
    app.redraw();
    app.draw();
  }

  window.rules = { app, open, boardRectangle, clipped, covering, pressing };
}
