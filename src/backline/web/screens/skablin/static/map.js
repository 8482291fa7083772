// The map by keyboard: its lit squares are one tab stop, and the arrow keys go from one to the next.

/** @type {Record<string, [number, number]>} */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// How much worse a square to the side is than a square ahead.
const DRIFT = 100;

/** @param {HTMLElement} square */
function placeOf(square) {
  return ["--x", "--y"].map((axis) => Number(square.style.getPropertyValue(axis)));
}

document.addEventListener("keydown", (event) => {
  const from = event.target;
  if (!(from instanceof HTMLElement && from.matches("[data-squares] > *") && event.key in HEADINGS)) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [[dx, dy], [x, y]] = [HEADINGS[event.key], placeOf(from)];
  const ahead = [...(from.parentElement?.querySelectorAll("button") ?? [])]
    .map((square) => {
      const [across, down] = placeOf(square).map((at, axis) => at - (axis ? y : x));
      return { square, gain: across * dx + down * dy, drift: Math.abs(across * dy + down * dx) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((one, other) => one.gain - other.gain + DRIFT * (one.drift - other.drift));
  ahead[0]?.square.focus();
});

// In a fight most controls vanish once used. The keyboard then starts again from the roll, just above the map.
let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  document.addEventListener(type, () => {
    byKeyboard = type === "keydown";
  });
}
document.addEventListener("patched", () => {
  if (byKeyboard && document.activeElement === document.body)
    document.getElementById("spotlight")?.focus({ preventScroll: true });
});
