// Prefill and decode, one pass at a time; one head's attention; and memory against the length of the context.

const NO_ATTENTION =
  'llama.cpp keeps its attention weights to itself. To see them, load the model with engine="torch".';

function memoryPanel({ layers, kv_heads, head_size, bytes_per_number, weights, each, window }) {
  const longest = 4 * window;
  const width = (bytes) => `width: ${(100 * bytes) / (weights + each * longest)}%`;
  const [stack, total] = [div("lk-stack"), div("lk-caption")];
  const formula = `2 (key and value) × ${layers} layers × ${kv_heads} KV heads × ${head_size} numbers × ${bytes_per_number} bytes = ${whole(each)} bytes a token`;
  const length = slider(
    "context length",
    { min: 0, max: longest, step: Math.ceil(window / 32), value: window },
    (tokens) => {
      const part = (look, bytes, name) =>
        h("div", { class: `lk-part ${look}`, style: width(bytes) }, span("", size(bytes)), span("", name));
      fill(stack, part("lk-hue-7", weights, "weights"), part("lk-hue-0 lk-pattern-1", each * tokens, "cache"));
      fill(
        total,
        `${whole(tokens)} tokens take ${size(each * tokens)}; with the weights, ${size(weights + each * tokens)}.`,
      );
      return counted(tokens, "token") + (tokens > window ? `, beyond this window of ${whole(window)}` : "");
    },
  );
  return div("lk-panel", div("lk-label", "Memory"), length, stack, total, div("lk-note", formula));
}

export default widget("cache", ({ get, watch, set }) => {
  const { title, note, spans, passes, shape, memory } = get("data");
  const [strip, caption, matrix, looks] = [chipList("Tokens"), div("lk-caption"), div("lk-matrix"), div("lk-looks")];
  const labels = spans.order.map((_, index) => spanAt(spans, index).text);
  const count = labels.length - 1; // the last token written never went through the network
  let [pass, caching, query, weights] = [0, true, 0, []];

  const rowOf = (index) => [...weights.slice(index * count, index * count + index + 1)];

  function choose(index) {
    highlight(matrix, (query = index));
    const ranked = rowOf(index)
      .map((share, key) => ({ share, key }))
      .sort((first, second) => second.share - first.share);
    const rows = ranked
      .slice(0, 5)
      .map(({ share, key }) =>
        h(
          "tr",
          {},
          cells([span("lk-token lk-hue-0", marked(labels[key])), h("sub", {}, key + 1)], percent(share), meter(share)),
        ),
      );
    fill(
      looks,
      div("", span("lk-token lk-hue-1", marked(labels[index])), h("sub", {}, index + 1), " looks most at"),
      h("table", {}, h("tbody", {}, rows)),
    );
  }

  function update() {
    const end = passes[pass].reused + passes[pass].computed;
    const reused = caching ? passes[pass].reused : 0;
    const state = (index) =>
      index < reused ? "lk-reused" : index < end ? "lk-computed" : index === end ? "lk-written" : "lk-later";
    fill(
      strip,
      chips(spans, (index) => ({ look: state(index), tabindex: -1 })),
    );
    const soFar = passes
      .slice(0, pass + 1)
      .reduce((total, each) => total + each.computed + (caching ? 0 : each.reused), 0);
    fill(
      caption,
      h("b", {}, `${whole(end - reused)} computed, ${whole(reused)} reused`),
      `. It writes “${labels[end]}”. Computed so far: ${whole(soFar)}.`,
    );
    matrix.querySelectorAll("[data-index]").forEach((row, index) => (row.className = state(index)));
    return end;
  }

  watch("weights", (bytes) => {
    if (!shape) return;
    weights = floats(bytes);
    const cell = (share) => h("i", { style: `--share: ${share.toFixed(3)}` });
    const rows = labels
      .slice(0, count)
      .map((label, index) => h("div", stop(index), span("lk-side", marked(label)), rowOf(index).map(cell)));
    fill(
      matrix,
      rows,
      div(
        "lk-keys",
        span("lk-side"),
        labels.slice(0, count).map((label) => span("", marked(label))),
      ),
    );
    update();
    choose(query);
  });
  matrix.style.setProperty("--cell", `${Math.min(18, 330 / count)}px`);
  explorable(matrix, choose);

  const steps = stepper("pass", passes.length - 1, (number) => {
    pass = number;
    const end = update();
    if (shape) choose(end - 1);
    return `${number + 1} of ${passes.length}: ${number ? "decode" : "prefill"}`;
  });
  const cached = checkbox("use the cache", true, (checked) => ((caching = checked), update(), shape && choose(query)));
  const choosers = (shape ? ["layer", "head"] : []).map((name, axis) => {
    const label = slider(
      name,
      { min: 0, max: shape[axis] - 1, value: get(name) },
      (value) => (set(name, value), String(value)),
    );
    watch(name, (value) => move(label, value));
    return label;
  });
  const keys = ["computed", "reused", "written"].map((name) => span(`lk-token lk-${name}`, name));
  return [
    div("lk-row", heading(title, note), cached),
    steps,
    div("lk-page", strip),
    div("lk-row", caption, div("lk-legend", keys)),
    div(
      "lk-panel",
      div("lk-label", "Attention: each row's token looks at the columns. Small numbers are positions"),
      shape
        ? div("lk-attention", matrix, div("lk-column", div("lk-controls", choosers), looks))
        : div("lk-note", NO_ATTENTION),
    ),
    memoryPanel(memory),
  ];
});
