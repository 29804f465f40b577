// A completion, tinted by probability, with each token's rivals. The kernel does the writing.

const HINT = "Click a token to see its rivals, then click a rival to branch from there.";

export default widget("generation", ({ get, watch, act }) => {
  const [head, context, rivals, branches, detail] = [
    div(""),
    div("lk-prompt-end"),
    div("lk-rivals"),
    div("lk-branches"),
    detailPanel(),
  ];
  const list = chipList("Completion");
  const goOn = button("Continue", () => act("go_on"));
  let starts = [];

  /** The tokens behind one chip, with their positions. A character may take several. */
  function behind(index) {
    const { spans, tokens } = get("data");
    return spanAt(spans, index).ids.map((_, offset) => [starts[index] + offset, tokens[starts[index] + offset]]);
  }

  function choose(index) {
    highlight(list, index);
    const said = behind(index).map(([position, token]) => {
      if (!token) return `Token ${position + 1}: its probability is not known.`;
      const [favourite] = token.rivals;
      const beside =
        favourite?.id === token.id
          ? ", the favourite"
          : favourite
            ? `; the favourite was “${favourite.text}” at ${percent(favourite.share)}`
            : "";
      return `Token ${position + 1}, “${token.text}”, id ${token.id}: ${percent(token.share)}${beside}`;
    });
    fill(detail, lines(...said));
  }

  function rivalsOf([position, token]) {
    if (!token?.rivals.length) return null;
    const rows = token.rivals.map(({ id, text, share }, rank) =>
      h(
        "tr",
        stop(rank),
        cells(
          span("lk-token lk-hue-0", marked(text)),
          percent(share),
          meter(share),
          id === token.id ? "✓ written" : "branch ›",
        ),
      ),
    );
    const body = explorable(
      h("tbody", {}, rows),
      (rank) => highlight(body, rank),
      (rank) => act("swap", position, rank),
    );
    return div("lk-panel", div("lk-label", `In place of token ${position + 1}`), h("table", {}, body));
  }

  function pick(index) {
    highlight(list, index, "lk-picked");
    fill(rivals, behind(index).map(rivalsOf));
  }

  watch("data", (data) => {
    starts = [];
    function dress(index, position) {
      starts[index] = position;
      const share = behind(index).reduce((product, [, token]) => product * token?.share, 1);
      return Number.isNaN(share) ? { look: "lk-hue-7" } : { look: "lk-odds", style: `--share: ${share.toFixed(4)}` };
    }
    fill(head, heading(data.title, data.note));
    fill(context, data.context);
    fill(list, chips(data.spans, dress));
    if (!data.finish) list.scrollTop = list.scrollHeight;
    list.classList.toggle("lk-writing", !data.finish);
    goOn.hidden = data.finish !== "length";
    fill(rivals);
    fill(detail, span("lk-note", HINT));
    const choices = data.branches.map((text, number) =>
      button([h("b", {}, number + 1), text], () => act("choose", number), {
        "aria-pressed": String(number === data.chosen),
      }),
    );
    fill(branches, choices.length > 1 && [div("lk-label", "Branches"), choices]);
  });

  explorable(list, choose, pick);
  const scale = [1, 0.5, 0.05].map((share) =>
    h("span", { class: "lk-token lk-odds", style: `--share: ${share}` }, `${100 * share}%`),
  );
  return [
    div(
      "lk-row",
      head,
      div(
        "lk-legend",
        goOn,
        button("Write again", () => act("again"), { class: "lk-primary" }),
      ),
    ),
    div("lk-page", context, list),
    div(
      "lk-legend lk-note",
      span("", scale),
      "The likelier the model found a token, the longer its line and the paler its tint.",
    ),
    detail,
    rivals,
    branches,
  ];
});
