// A file's tensors and metadata to browse, and one block of weights before and after quantization.

function blockChart({ before, after, grid }) {
  const [width, height] = [720, 190];
  const reach = Math.max(...before.map(Math.abs), ...after.map(Math.abs)) || 1;
  const y = (weight) => height / 2 - (weight / reach) * (height / 2 - 10);
  const rule = (level) =>
    h("line", { x1: 0, x2: width, y1: y(level), y2: y(level), class: level ? "lk-grid" : "lk-axis" });
  const room = width / before.length;
  const weights = before.map((weight, index) => {
    const cx = room * (index + 0.5);
    return h(
      "g",
      stop(index),
      h("rect", { x: room * index, width: room, height, class: "lk-target" }),
      h("line", { x1: cx, x2: cx, y1: y(0), y2: y(after[index]), class: "lk-stem" }),
      h("circle", { cx, cy: y(after[index]), r: 3.5, class: "lk-point" }),
      h("circle", { cx, cy: y(weight), r: 6, class: "lk-ring" }),
    );
  });
  return h(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-label": "The block's weights" },
    [...grid, 0].map(rule),
    weights,
  );
}

export default widget("files", ({ get, watch, act }) => {
  const { title, note, tensors, metadata, quants } = get("data");
  const [listing, panel, value] = [div("lk-pane lk-listing"), div("lk-panel"), div("lk-pane lk-code")];
  const search = h("input", {
    type: "search",
    placeholder: "Filter by name",
    "aria-label": "Filter by name",
    oninput: showRows,
  });
  const largest = tensors.reduce((most, [, , , bytes]) => Math.max(most, bytes), 1);
  let onTensors = true;

  function showRows() {
    const found = (onTensors ? tensors : metadata).filter(([name]) =>
      name.toLowerCase().includes(search.value.toLowerCase()),
    );
    const rows = found.map(([name, shape, dtype, bytes], index) =>
      h(
        "tr",
        stop(index),
        onTensors ? cells(name, shape, dtype, size(bytes), meter(bytes / largest)) : cells(name, shape.slice(0, 200)),
      ),
    );
    const body = h("tbody", {}, rows);
    function pick(index) {
      highlight(body, index, "lk-picked");
      if (onTensors) act("open_block", found[index][0], 0, get("block").quant ?? "Q4_0");
      else fill(value, found[index][1]);
    }
    explorable(body, (index) => highlight(body, index), pick);
    const names = onTensors
      ? ["tensor (click to open)", "shape", "type", "size", ""]
      : ["key (click to read)", "value"];
    fill(listing, h("table", { class: onTensors ? "lk-tensors" : "lk-metadata" }, headings(...names), body));
    [panel.hidden, value.hidden] = [!onTensors, onTensors];
  }

  const [name, summary, chart, detail] = [h("b", { class: "lk-mono" }), div("lk-caption"), div(""), detailPanel()];
  const reopen = () => number.validity.valid && act("open_block", get("block").name, number.valueAsNumber, quant.value);
  const number = h("input", { type: "number", min: 0, required: "", "aria-label": "block", onchange: reopen });
  const [quant, count] = [choice("quant", quants, "Q4_0", reopen), span("lk-note")];
  const key = div("lk-legend lk-note");

  watch("block", (block) => {
    if (!block.name) return;
    if (!panel.firstChild) {
      const controls = div("lk-legend", h("label", { class: "lk-inline" }, "block", number, count), quant);
      fill(panel, div("lk-row", name, controls), chart, div("lk-row", summary, key), detail);
    }
    [number.max, number.value, quant.value] = [block.count - 1, block.number, block.quant];
    const svg = blockChart(block);
    function choose(index) {
      const [before, after] = [block.before[index], block.after[index]];
      highlight(svg, index);
      const back = `${block.steps[index]} × ${block.scale.toFixed(5)} = ${after.toFixed(5)}`;
      fill(
        detail,
        lines(
          `Weight ${index + 1}: ${before.toFixed(5)} is stored as the whole number ${block.steps[index]}`,
          `and comes back as ${back}, off by ${Math.abs(after - before).toFixed(5)}`,
        ),
      );
    }
    fill(chart, explorable(svg, choose));
    fill(name, block.name);
    fill(count, `of ${whole(block.count)}`);
    fill(summary, block.summary);
    fill(key, `◯ before (${block.stored})   ● after (${block.quant})`);
    choose(0);
  });

  const switcher = tabs(
    [`Tensors (${whole(tensors.length)})`, `Metadata (${whole(metadata.length)})`],
    (index) => ((onTensors = index === 0), showRows()),
  );
  return [heading(title, note), div("lk-row", switcher, search), listing, panel, value];
});
