// `candidates` of labkit/engine/sampling.py, for logits sorted highest first: each cut then only shortens the list.
// The loops are plain, because they run over the whole vocabulary on every move of a slider.

function sum(numbers, from, to) {
  let total = 0;
  for (let index = from; index < to; index++) total += numbers[index];
  return total;
}

/** The weights, the cuts made in order, how many tokens are kept, and their total weight. */
function sample(logits, { temperature, top_k, top_p, min_p }, weights = new Float64Array(logits.length)) {
  const gap = (rank) => Math.fround(logits[rank] - logits[0]); // NumPy subtracts in float32
  for (let rank = 0; rank < logits.length; rank++) {
    weights[rank] = temperature === 0 ? Number(rank === 0) : Math.exp(gap(rank) / temperature);
  }
  const all = sum(weights, 0, logits.length);
  const cuts = [];
  let kept = logits.length;

  function cut(name, to) {
    if (to >= kept) return;
    cuts.push({ name, from: to, count: kept - to, share: sum(weights, to, kept) / all });
    kept = to;
  }

  if (temperature === 0) cut("temperature 0", 1);
  if (top_k > 0) cut("top-k", top_k);
  if (top_p < 1) {
    const wanted = top_p * sum(weights, 0, kept);
    let count = 0;
    for (let running = 0; running < wanted && count < kept; count++) running += weights[count];
    cut("top-p", count);
  }
  let heavy = 0;
  while (heavy < kept && weights[heavy] >= min_p) heavy++;
  cut("min-p", heavy);

  // A weight's logarithm is its gap over the temperature, so the entropy needs only one more logarithm.
  const total = sum(weights, 0, kept);
  let gaps = 0;
  for (let rank = 1; rank < kept; rank++) gaps += weights[rank] * gap(rank);
  return { weights, cuts, kept, total, entropy: (Math.log(total) - gaps / (temperature || 1) / total) / Math.LN2 };
}

/** How often each of the shares comes up in `count` random draws. */
function tally(shares, count) {
  const counts = shares.map(() => 0);
  while (count--) {
    let point = Math.random() * sum(shares, 0, shares.length);
    counts[shares.findIndex((share) => (point -= share) < 0)]++;
  }
  return counts;
}
