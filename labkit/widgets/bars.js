// One stacked bar for each request of each run, and the bill as it adds up. The growth and trace widgets share it.

const PRICES = ["input", "cached", "output"];

const dollars = (amount) => `$${amount.toFixed(6)}`;
const billed = ({ input, cached, output }) => ({ input: input - cached, cached, output });

function growthPanel({ get, watch, set }) {
  const [legend, tables, detail] = [div("lk-legend lk-note"), div("lk-columns"), detailPanel()];
  const price = (name) => get(`${name}_price`);
  const cost = (request) => PRICES.reduce((total, name) => total + billed(request)[name] * price(name), 0) / 1e6;
  let toWindow = null; // until the reader decides, the window shows once a prompt fills half of it

  function explain(request, index, name) {
    const label = `${name ? `${name}, request` : "Request"} ${index + 1}`;
    const parts = request.parts.map(([, part, count]) => `${request.parts_sign}${whole(count)} ${part}`);
    const terms = PRICES.map(
      (each) => `${whole(billed(request)[each])} ${each === "input" ? "new" : each} × $${price(each)}`,
    );
    return lines(
      `${label}: ${parts.join(" + ")} = ${request.sign}${whole(request.input)} tokens`,
      `(${terms.join(" + ")}) ÷ 1,000,000 = ${dollars(cost(request))}`,
    );
  }

  function table({ name, title, note, requests, window, sign }, scale, alone) {
    const share = (count) => `${(100 * count) / scale}%`;
    const counts = alone ? PRICES : ["input"];
    let bill = 0;
    const rows = requests.map((request, index) => {
      const cached = h("div", { class: "lk-cached", style: `width: ${share(request.cached)}` });
      const limit = window <= scale && h("div", { class: "lk-limit", style: `left: ${share(window)}` });
      const figures = [...counts.map((each) => request.sign + whole(request[each])), dollars((bill += cost(request)))];
      return h("tr", stop(index), cells(index + 1, div("lk-bars", stack(request, scale), cached, limit), ...figures));
    });
    const body = h("tbody", {}, rows);
    function choose(index) {
      highlight(tables, -1); // in whichever table it was
      highlight(body, index);
      fill(detail, explain(requests[index], index, name));
    }
    if (requests.length) choose(requests.length - 1);
    return div(
      "lk-column",
      !alone && div("", h("b", {}, name), div("lk-note", title)),
      div(
        "lk-scroll",
        h("table", {}, headings("#", "what the model read", ...counts, "bill so far"), explorable(body, choose)),
      ),
      div(
        "lk-row",
        span("lk-note", note),
        h("b", { class: "lk-total" }, `1,000 such runs: ${sign}$${(1000 * bill).toFixed(2)}`),
      ),
    );
  }

  function update() {
    const { runs, legend: parts, estimated } = get("data");
    const most = (key) => Math.max(1, ...runs.map((run) => run[key]));
    const zoomedOut = toWindow ?? runs.some(({ largest, window }) => 2 * largest > window);
    const scale = Math.max(most("largest"), zoomedOut ? most("window") : 0);
    fill(
      tables,
      runs.map((run) => table(run, scale, runs.length === 1)),
    );
    for (const chosen of [...tables.querySelectorAll(".lk-chosen")].slice(0, -1)) chosen.classList.remove("lk-chosen");
    const keys = [span("", span("lk-cached"), "cached"), zoomedOut && span("", span("lk-limit"), "the window's limit")];
    fill(legend, runs.length > 0 && [partKeys(parts), keys], estimated && "≈ estimated from the length of the text");
    zoom.firstChild.checked = zoomedOut;
  }

  const zoom = checkbox("show the whole window", false, (checked) => ((toWindow = checked), update()));
  const fields = PRICES.map((name) => {
    // The style marks a price that is not valid, and the last good one stands.
    const oninput = () => input.validity.valid && set(`${name}_price`, input.valueAsNumber);
    const input = h("input", {
      type: "number",
      min: 0,
      step: "any",
      required: "",
      "aria-label": `${name} price`,
      oninput,
    });
    watch(`${name}_price`, (value) => {
      if (document.activeElement !== input) input.value = value;
      if (tables.firstChild) update();
    });
    return h("label", { class: "lk-inline" }, name, input);
  });
  watch("data", update);
  return div(
    "lk-growth-panel lk-column",
    legend,
    tables,
    div("lk-row", div("lk-legend", span("lk-note", "$ per million tokens:"), fields), zoom),
    detail,
  );
}
