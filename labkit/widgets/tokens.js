// The text as coloured spans, linked to their ids, and the merges behind a word. The kernel does the tokenizing.

const HINT = ["Point at a token for its id and bytes. Click it to replay its merges.", "␣ space   ↵ new line   ⇥ tab"];

function mergeSteps(merges) {
  const [word, caption] = [div("lk-word"), div("lk-caption")];
  const steps = stepper("merge", merges.length - 1, (step) => {
    const { pieces, pair, rank, id, position } = merges[step];
    fill(
      word,
      pieces.map((piece, at) =>
        span(at === position ? "lk-token lk-hue-1 lk-new" : "lk-token lk-hue-7", marked(piece)),
      ),
    );
    const done = step === merges.length - 1 ? ` No merge is left: ${counted(pieces.length, "token")}.` : "";
    const said = pair
      ? `Rank ${whole(rank)} joins ${pair.join(" + ")} into id ${id}.`
      : `Start from ${counted(pieces.length, "byte")}.`;
    fill(caption, said + done);
    return `${step} of ${merges.length - 1}`;
  });
  return div("lk-panel", word, caption, steps);
}

export default widget("tokens", ({ get, watch, set, act }) => {
  const oninput = () => set("text", box.value.toWellFormed());
  const box = h("textarea", { rows: 2, spellcheck: "false", "aria-label": "Text to tokenize", oninput });
  const special = checkbox("read control tokens", get("special"), (checked) => set("special", checked));
  const [head, results, merges, detail] = [div(""), div("lk-columns"), div(""), detailPanel()];

  function column({ name, count, note, spans }, number, all) {
    const starts = [];
    function dress(index, position) {
      starts[index] = position;
      return { look: `lk-hue-${index % 5}` };
    }
    const lists = [
      fill(chipList("Tokens"), chips(spans, dress)),
      fill(chipList("Token ids", "lk-ids"), chips(spans, dress, true)),
    ];
    lists.forEach((list, which) => {
      function choose(index) {
        for (const chip of results.querySelectorAll(".lk-chosen")) chip.classList.remove("lk-chosen");
        for (const each of lists) highlight(each, index);
        reveal(lists[1 - which], itemOf(lists[1 - which], index));
        fill(detail, explain(spanAt(spans, index)));
      }
      explorable(list, choose, (index) => act("replay", number, starts[index]));
    });
    const share = count / (Math.max(...all.map((each) => each.count)) || 1);
    const title = name && [
      div("lk-row", h("b", {}, name), span("lk-count", counted(count, "token"))),
      meter(share),
      div("lk-note", note),
    ];
    return div("lk-column", title, lists[0], div("lk-label", "What the model gets"), lists[1]);
  }

  watch("data", ({ title, columns }) => {
    fill(head, heading(title, !columns[0].name && columns[0].note));
    fill(results, columns.map(column));
    fill(detail, div("lk-note", lines(...HINT)));
  });
  watch("merges", (steps) => fill(merges, steps.length > 0 && mergeSteps(steps)));
  watch("text", (text) => document.activeElement === box || (box.value = text)); // never undo what is being typed
  watch("special", (checked) => (special.firstChild.checked = checked));
  return [div("lk-row", head, special), box, results, detail, merges];
});
