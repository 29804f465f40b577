// The parts of a prompt as a stacked bar. A part is [its number, its name, its tokens].

const partClass = (number) => `lk-part lk-hue-${number} lk-pattern-${number}`;
const partKeys = (legend) => legend.map(([number, name]) => span("", span(partClass(number)), name));

function stack({ parts, parts_sign }, scale) {
  // The count comes first, so that the name is what drops out of a narrow segment.
  const segments = parts.map(([number, name, count]) =>
    h(
      "div",
      { class: partClass(number), style: `width: ${(100 * count) / scale}%` },
      span("", parts_sign, whole(count)),
      span("", name),
    ),
  );
  return div("lk-stack", segments);
}
