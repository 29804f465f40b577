// Bars for the likeliest tokens and for all the rest, under the four sampling settings.

const SLIDERS = {
  temperature: { min: 0, max: 3, step: 0.05, value: 1 },
  top_k: { min: 0, max: 100, step: 1, value: 0 },
  top_p: { min: 0.01, max: 1, step: 0.01, value: 1 },
  min_p: { min: 0, max: 1, step: 0.01, value: 0 },
};

const figure = (number) => (number > 0 && number < 0.001 ? number.toExponential(2) : number.toFixed(4));
const key = (look, text) => span("", span("lk-track", span(look)), text);

export default widget("distribution", ({ get, watch, act }) => {
  const settings = Object.fromEntries(Object.entries(SLIDERS).map(([name, { value }]) => [name, value]));
  const [head, context, summary, body, detail] = [
    div(""),
    div("lk-context"),
    div("lk-summary"),
    h("tbody"),
    detailPanel(),
  ];
  let [rows, chosen] = [[], 0];
  let logits, now;

  const cutOf = ({ rank }) => now.cuts.find(({ from }) => rank >= from);
  const weightOf = ({ rank, count = 1 }) =>
    rank === null ? 0 : sum(now.weights, rank, Math.min(now.kept, rank + count));

  function arithmetic(row) {
    const [{ text, id, rank, logit, count, before }, cut] = [row, cutOf(row)];
    const divided = `probability = ${figure(weightOf(row))} ÷ ${figure(now.total)} (all kept weights) = ${percent(row.share)}`;
    if (count && cut) return lines(`The other ${counted(count, "token")}: all cut`);
    if (count)
      return lines(
        `The other ${counted(count, "token")}: ${whole(now.kept - rank)} kept`,
        `their weight = ${figure(weightOf(row))}`,
        divided,
      );
    if (rank === null)
      return lines(
        `“${text}”, id ${id}`,
        `The model gave it ${percent(before)}, but the mask sets its logit to −∞.`,
        "weight = exp(−∞) = 0",
      );
    const name = `“${text}”, id ${id}, rank ${rank + 1}`;
    if (settings.temperature === 0) return lines(name, "Temperature 0 divides by nothing: it takes the highest logit.");
    const gap = `logit ${logit.toFixed(2)} − highest ${logits[0].toFixed(2)}`;
    const reasons = {
      "top-k": `only the first ${settings.top_k} are kept`,
      "top-p": `the tokens above it already reach ${settings.top_p}`,
      "min-p": `its weight is below ${settings.min_p}`,
    };
    const weight = `weight = exp((${gap}) ÷ temperature ${settings.temperature}) = ${figure(now.weights[rank])}`;
    return lines(name, weight, cut ? `cut by ${cut.name}: ${reasons[cut.name]}` : divided);
  }

  function choose(index) {
    highlight(body, (chosen = index));
    fill(detail, rows[index] && arithmetic(rows[index]));
  }

  function update() {
    if (!logits) return;
    now = sample(logits, settings, now?.weights);
    for (const row of rows) {
      const cut = row.rank === null ? "forbidden" : cutOf(row) && (row.count ? "all cut" : `cut: ${cutOf(row).name}`);
      row.share = cut ? 0 : weightOf(row) / now.total;
      row.bar.style.width = `${100 * row.share}%`;
      row.tr.classList.toggle("lk-cut", Boolean(cut));
      fill(row.tr.cells[2], cut || percent(row.share));
      fill(row.tr.cells[3]);
      row.dot.hidden = true;
    }
    const held = (share) => (settings.temperature ? ` holding ${percent(share)}` : "");
    const removed = now.cuts.map(
      ({ name, count, share }) => `${name} removed ${counted(count, "token")}${held(share)}`,
    );
    const headline = `${counted(now.kept, "token")} kept · entropy ${now.entropy.toFixed(2)} bits`;
    fill(summary, h("b", {}, headline), span("lk-note", removed.join("; ") || "nothing is cut"));
    choose(chosen);
  }

  function draw() {
    tally(
      rows.map((row) => row.share),
      100,
    ).forEach((count, index) => {
      const { tr, dot, share } = rows[index];
      fill(tr.cells[3], share > 0 && count);
      [dot.hidden, dot.style.left] = [!share, `${count}%`];
    });
  }

  const sliders = Object.entries(SLIDERS).map(([name, range]) =>
    slider(name.replace("_", "-"), range, (value) => {
      settings[name] = value;
      update();
      return name !== "temperature" && value === range.value ? "off" : value.toFixed(name === "top_k" ? 0 : 2);
    }),
  );
  const reset = button("Reset", () =>
    Object.values(SLIDERS).forEach(({ value }, index) => move(sliders[index], value)),
  );
  const undo = button("↶ Undo", () => act("undo"));

  watch("data", ({ rows: top, tail, note, context: text, added }) => {
    [logits, now, chosen] = [floats(get("logits")), undefined, 0];
    rows = [...top, ...(tail.count ? [{ ...tail, rank: logits.length - tail.count }] : [])].map((row, index) => {
      const [bar, dot] = [div(row.count ? "lk-bar lk-tail" : "lk-bar"), div("lk-dot")];
      const name = row.count ? h("i", {}, `${whole(row.count)} more`) : span("lk-token lk-hue-0", marked(row.text));
      const track = div("lk-track", bar, h("div", { class: "lk-before", style: `width: ${100 * row.before}%` }), dot);
      return { ...row, bar, dot, tr: h("tr", stop(index), cells(name, row.logit?.toFixed(2), "", "", track)) };
    });
    fill(head, heading("The next token", note));
    fill(
      context,
      marked(text),
      added.map((token) => span("lk-token lk-hue-0", marked(token))),
      span("lk-blank", "?"),
    );
    undo.disabled = added.length === 0;
    update();
    refill(
      body,
      rows.map(({ tr }) => tr),
    );
    choose(0);
  });

  explorable(body, choose, (index) => "id" in rows[index] && act("append", rows[index].id));
  const keys = [
    key("lk-bar", "with these settings"),
    key("lk-before", "the model's own"),
    key("lk-dot", "share of the draws"),
  ];
  return [
    head,
    div("lk-row lk-nowrap", context, undo),
    div("lk-controls", sliders, reset),
    h("table", {}, headings("token", "logit", "probability", "drawn", "click a token to append it"), body),
    div("lk-row", div("lk-legend lk-note", keys), button("Draw 100", draw, { class: "lk-primary" })),
    summary,
    detail,
  ];
});
