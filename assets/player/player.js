"use strict";
(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {number[]} */
  const durations = JSON.parse(element("picture").dataset.durations ?? "[]");
  const parts = [...element("picture").querySelectorAll("[data-frames]")].map((node) => ({
    node,
    /** @type {[number, number][]} */
    runs: JSON.parse(node.getAttribute("data-frames") ?? "[]"),
    shown: !node.hasAttribute("display"),
  }));
  const moves = [...element("moves").querySelectorAll("button")];
  const rests = moves.map((button) => Number(button.dataset.frame));
  const lastPly = rests.length - 1;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  let ply = 0;
  let playing = false;
  let timer = 0;

  /** @param {number} frame */
  function show(frame) {
    for (const part of parts) {
      const shown = part.runs.some(([start, end]) => start <= frame && frame < end);
      if (shown !== part.shown) part.node.setAttribute("display", shown ? "inline" : "none");
      part.shown = shown;
    }
    element("picture").dataset.frame = String(frame);
  }

  /** Runs from a frame to the current ply's position, and on from there while playing.
   * @param {number} frame */
  function run(frame) {
    clearTimeout(timer);
    show(frame);
    if (frame < rests[ply]) timer = setTimeout(run, durations[frame], frame + 1);
    else if (playing && ply < lastPly) timer = setTimeout(advance, durations[frame]);
    else setPlaying(false);
  }

  /** @param {number} target */
  function select(target) {
    moves[ply].removeAttribute("aria-current");
    ply = Math.max(0, Math.min(lastPly, target));
    const current = moves[ply];
    current.setAttribute("aria-current", "step");
    // Only the list scrolls: on a phone the page must stay on the board.
    const list = element("moves");
    list.scrollTop = current.offsetTop - list.offsetTop - list.clientHeight / 2;
    element("spoken").textContent = `${current.textContent} ${current.title}`;
  }

  function advance() {
    const from = rests[ply];
    select(ply + 1);
    run(calm.matches ? rests[ply] : Math.min(from + 1, rests[ply]));
  }

  /** @param {boolean} value */
  function setPlaying(value) {
    playing = value;
    element("play").textContent = playing ? "Pause" : "Play";
  }

  /** @param {number} target */
  function jump(target) {
    setPlaying(false);
    select(target);
    run(rests[ply]);
  }

  function toggle() {
    if (playing) return jump(ply);
    setPlaying(true);
    if (ply < lastPly) return advance();
    select(0);
    run(0);
  }

  function step() {
    setPlaying(false);
    advance();
  }

  /** @type {[string, string, () => void][]} */
  const controls = [
    ["first", "Home", () => jump(0)],
    ["back", "ArrowLeft", () => jump(ply - 1)],
    ["play", " ", toggle],
    ["next", "ArrowRight", step],
    ["last", "End", () => jump(lastPly)],
  ];
  for (const [id, , action] of controls) element(id).addEventListener("click", action);
  moves.forEach((button, index) => button.addEventListener("click", () => jump(index)));
  document.addEventListener("keydown", (event) => {
    const control = controls.find(([, key]) => key === event.key);
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!control || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    control[2]();
  });
  jump(0);
})();
