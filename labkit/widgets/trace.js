// A run as a timeline of requests, any of which opens into its layers. Context growth is one tab away.

const event = ([verb, text]) => div(`lk-event lk-${verb}`, span("lk-note", verb), span("", text));

export default widget("trace", (kernel) => {
  const { get, watch, act } = kernel;
  const [head, legend, timeline, content] = [div(""), div("lk-legend lk-note"), div("lk-timeline"), div("lk-column")];
  const remembered = { layer: 0 };
  let growth;

  function request({ events, seconds }, index) {
    const { requests, largest } = get("data").runs[0];
    const { input, output, sign } = requests[index];
    const counts = `${sign}${whole(input)} read · ${sign}${whole(output)} written · ${seconds.toFixed(1)} s`;
    const top = div(
      "lk-request-head",
      stack(requests[index], largest || 1),
      span("lk-note", counts),
      span("lk-opener", "peel"),
    );
    const opener = h("div", { role: "button", "aria-expanded": "false", ...stop(index) }, top, events.map(event));
    return h("div", { class: "lk-request", "data-number": index + 1 }, opener);
  }

  function showPeel() {
    const peeled = get("peeled");
    timeline.querySelector(".lk-peel")?.remove();
    timeline.querySelector('[aria-expanded="true"]')?.setAttribute("aria-expanded", false);
    const opener = itemOf(timeline, peeled.index);
    opener?.setAttribute("aria-expanded", true);
    opener?.after(peelPanel(peeled, get("data").runs[0].requests[peeled.index], remembered));
    if (opener) reveal(timeline, opener.parentNode);
  }

  watch("data", ({ runs, steps, question, ending, legend: parts, estimated }) => {
    fill(head, heading(runs[0]?.title ?? "Waiting for the first request"));
    fill(legend, partKeys(parts), estimated && "≈ estimated");
    const last = ending
      ? [h("b", {}, `Stopped: ${ending[0]}`), div("lk-outcome", ending[1])]
      : span("lk-note", "running…");
    fill(
      timeline,
      question && div("lk-request lk-question", question),
      steps.map(request),
      div("lk-request lk-ending", last),
    );
    showPeel();
  });
  watch("peeled", showPeel);
  explorable(
    timeline,
    () => {},
    (index) => act("peel", index === get("peeled").index ? null : index),
  );

  const switcher = tabs(["Timeline", "Context growth"], (tab) =>
    fill(content, tab ? (growth ??= growthPanel(kernel)) : [legend, timeline]),
  );
  return [div("lk-row", head, switcher), content];
});
