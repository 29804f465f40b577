// Each quant as a point, by size against loss and by size against speed, linked to a table.

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [360, 230, 44, 34];

/** Round numbers from 0 that reach past `most`. */
function ticks(most) {
  const unit = 10 ** Math.floor(Math.log10((most ||= 1) / 4));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((each) => most / each <= 5);
  return Array.from({ length: Math.floor(most / step) + 2 }, (_, index) => Number((index * step).toPrecision(3)));
}

function scatter(quants, key, name, hue) {
  const [across, up] = [
    ticks(Math.max(...quants.map((quant) => quant.size / 1e6))),
    ticks(Math.max(...quants.map((quant) => quant[key]))),
  ];
  const x = (megabytes) => LEFT + (megabytes / across.at(-1)) * (WIDTH - LEFT - 16);
  const y = (value) => HEIGHT - BOTTOM - (value / up.at(-1)) * (HEIGHT - BOTTOM - 10);
  const spots = quants.map((quant) => [x(quant.size / 1e6), y(quant[key])]);
  const points = spots.map(([cx, cy], index) =>
    h(
      "g",
      { "data-index": index },
      h("circle", { cx, cy, r: 9, class: "lk-point" }),
      h("text", { x: cx, y: cy + 4, class: "lk-number" }, index + 1),
    ),
  );
  const chart = h(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: `lk-hue-${hue}`, role: "img", "aria-label": `${name} against size` },
    up.map((value) => [
      h("line", { x1: LEFT, x2: WIDTH - 16, y1: y(value), y2: y(value), class: value ? "lk-grid" : "lk-axis" }),
      h("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    ]),
    across.map((value) => h("text", { x: x(value), y: HEIGHT - BOTTOM + 19, "text-anchor": "middle" }, whole(value))),
    h("text", { x: (WIDTH + LEFT) / 2, y: HEIGHT - 1, "text-anchor": "middle" }, "size, MB"),
    h("polyline", { points: spots.toSorted(([first], [second]) => first - second).join(" "), class: "lk-stem" }),
    points,
  );
  return div("lk-column", div("lk-label", name), chart);
}

export default widget("quants", ({ get }) => {
  const { title, note, quants } = get("data");
  const charts = [
    scatter(quants, "kl", "What is lost: KL, bits", 4),
    scatter(quants, "speed", "Speed: tokens a second", 2),
  ];
  const rows = quants.map((quant, index) =>
    h(
      "tr",
      stop(index),
      cells(
        [span("lk-note", `${index + 1}  `), h("b", {}, quant.name)],
        size(quant.size),
        quant.speed.toFixed(0),
        quant.kl.toFixed(3),
        percent(quant.agreement),
      ),
    ),
  );
  const [body, detail] = [h("tbody", {}, rows), detailPanel()];

  function choose(index) {
    const [quant, original] = [quants[index], quants[0]];
    for (const list of [body, ...charts]) highlight(list, index);
    const costs = `${quant.name}: ${percent(quant.size / original.size)} of the size of ${original.name}, at ${(quant.speed / original.speed).toFixed(2)} times its speed.`;
    fill(detail, lines(costs, `Its favourite token differs at ${percent(1 - quant.agreement)} of positions.`));
  }
  for (const list of [body, ...charts]) explorable(list, choose);
  choose(quants.length - 1);
  return [
    heading(title, note),
    div("lk-columns", charts),
    h("table", {}, headings("quant", "size", "tokens a second", "KL, bits", "agreement"), body),
    detail,
  ];
});
