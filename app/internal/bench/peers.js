// The JavaScript that the solver is measured against. Each peer takes the rule as
// data, prepares what it can ahead, and returns the function that is timed.

/**
 * @typedef {object} Job
 * @property {bigint} n
 * @property {bigint} mod
 * @property {bigint} rank
 * @property {bigint} k
 * @property {bigint} p
 * @property {bigint} x
 * @property {number[][]} next the keys that may follow each
 * @property {number[]} first
 * @property {bigint[]} coef the recurrence, which the peers are given for nothing
 * @property {bigint[]} head the counts before it holds
 * @property {(times: number) => string} cached ours
 * @property {(times: number) => string} uncached
 */

/** @param {bigint[]} row @param {number[]} keys @returns {bigint} */
function sum(row, keys) {
  let total = row[keys[0]];
  for (let i = 1; i < keys.length; i++) total += row[keys[i]];
  return total;
}

/** @param {bigint[]} a @param {bigint[]} b @returns {bigint} */
function dot(a, b) {
  let total = 0n;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** @type {Record<string, (job: Job) => () => number | bigint | string>} */
const peers = {
  table({ n, mod, next, first }) {
    const length = Number(n), m = Number(mod) | 0, d = next.length, to = Int32Array.from(next.flat());
    const start = Int32Array.from({ length: d + 1 }, (_, k) => next.slice(0, k).flat().length);
    return () => {
      let row = new Int32Array(d).fill(1), spare = new Int32Array(d);
      for (let i = 1; i < length; i++) {
        for (let k = 0, e = 0; k < d; k++) {
          let cell = 0;
          for (const end = start[k + 1]; e < end; e++) {
            cell = (cell + row[to[e]] - m) | 0;
            cell = (cell + ((cell >> 31) & m)) | 0;
          }
          spare[k] = cell;
        }
        const filled = spare;
        spare = row;
        row = filled;
      }
      return first.reduce((total, k) => (total + row[k]) % m, 0);
    };
  },

  matrix({ n, mod, next, first }) {
    const step = next.map((keys) => next.map((_, k) => BigInt(keys.includes(k))));
    return () => {
      let power = step, vector = next.map(() => 1n);
      for (let e = n - 1n; e > 0n; e >>= 1n) {
        if (e & 1n) vector = power.map((row) => dot(row, vector) % mod);
        const columns = power.map((_, k) => power.map((row) => row[k]));
        if (e > 1n) power = power.map((row) => columns.map((column) => dot(row, column) % mod));
      }
      return sum(vector, first) % mod;
    };
  },

  bostanMori({ n, mod, coef, head }) {
    const den = [1n, ...coef.map((c) => -c)];
    const num = head.map((_, i) => den.reduce((total, c, j) => (j <= i ? total + c * head[i - j] : total), 0n));
    /** @param {bigint[]} a @param {bigint[]} b @param {number} parity @returns {bigint[]} */
    const half = (a, b, parity) => {
      const out = [];
      for (let power = parity; power < a.length + b.length - 1; power += 2) {
        let total = 0n;
        for (let j = Math.max(0, power - b.length + 1); j <= power && j < a.length; j++) total += a[j] * b[power - j];
        out.push(total % mod);
      }
      return out;
    };
    return () => {
      let p = num, q = den;
      for (let e = n - 1n; e > 0n; e >>= 1n) {
        const mirror = q.map((c, i) => (i & 1 ? -c : c));
        p = half(p, mirror, Number(e & 1n));
        q = half(q, mirror, 0);
      }
      return (p[0] + mod) % mod;
    };
  },

  bigTable({ n, next, first }) {
    return () => {
      let row = next.map(() => 1n);
      for (let i = Number(n); i > 1; i--) row = next.map((keys) => sum(row, keys));
      return sum(row, first).toString();
    };
  },

  // The solver's own method for exact counts.
  bigRecurrence({ n, coef, head }) {
    const d = coef.length, index = Number(n) - 1 - (head.length - d), a = head.slice(-d);
    while (a.length < 2 * d) a.push(dot(coef, a.slice(-d).reverse()));
    return () => {
      let w = coef.map((_, i) => BigInt(i === 0));
      for (let bit = 31 - Math.clz32(index); bit > 0; bit--) {
        const s = Array(2 * d).fill(0n), shift = (index >> bit) & 1;
        for (let i = 0; i < d; i++) for (let j = 0; j <= i; j++) s[i + j + shift] += i === j ? w[i] * w[i] : (w[i] * w[j]) << 1n;
        for (let i = 2 * d - 1; i >= d; i--) for (let j = 0; j < d; j++) s[i - 1 - j] += s[i] * coef[j];
        w = s.slice(0, d);
      }
      return dot(w, w.map((_, i) => dot(w, a.slice((index & 1) + i)))).toString();
    };
  },

  // With every row kept, which is quickest and takes the most memory.
  kth({ n, rank, next, first }) {
    return () => {
      const rows = [next.map(() => 1n)];
      while (rows.length < n) rows.push(next.map((keys) => sum(rows[rows.length - 1], keys)));
      let left = rank, choices = first, text = "";
      for (const row of rows.reverse()) {
        let i = 0;
        while (left > row[choices[i]]) left -= row[choices[i++]];
        text += choices[i];
        choices = next[choices[i]];
      }
      return text;
    };
  },

  bitmask({ n, mod, next, first }) {
    const length = Number(n), m = Number(mod) | 0, d = next.length, sets = 1 << d;
    let row = new Int32Array(sets * d), spare = new Int32Array(sets * d);
    return () => {
      row.fill(0);
      for (const k of first) row[k * sets + (1 << k)] = 1;
      for (let i = 1; i < length; i++) {
        spare.fill(0);
        for (let j = 0; j < d; j++) {
          for (const k of next[j]) {
            for (let used = 0; used < sets; used++) {
              const count = row[j * sets + used];
              if (count === 0) continue;
              const at = k * sets + (used | (1 << k)), cell = spare[at] + count;
              spare[at] = cell >= m ? cell - m : cell;
            }
          }
        }
        [row, spare] = [spare, row];
      }
      return next.reduce((total, _, k) => (total + row[k * sets + sets - 1]) % m, 0);
    };
  },

  search({ n, k, p, x }) {
    const shapes = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    const top = Number(n), digits = Number(k), most = Number(p);
    const cost = Int32Array.from({ length: 10 * digits }, (_, i) => {
      const shown = Math.floor(Number(x) / 10 ** Math.floor(i / 10)) % 10;
      return (shapes[shown] ^ shapes[i % 10]).toString(2).replaceAll("0", "").length;
    });
    return () => {
      let count = 0;
      for (let floor = 1, end = 10 ** digits | 0; floor < end; floor++) {
        let flips = 0;
        for (let i = 0, rest = floor; i < digits; i++) {
          const higher = (rest / 10) | 0;
          flips += cost[10 * i + rest - 10 * higher];
          rest = higher;
        }
        if (flips >= 1 && flips <= most && floor <= top) count++;
      }
      return count;
    };
  },
};

/**
 * Times ours, ours with nothing cached, and a peer, in turns.
 * @param {Job} job @param {string} name
 * @returns {Promise<number[][]>} for each of the three, milliseconds a call in each round
 */
async function race(job, name) {
  const peer = peers[name](job);
  /** @type {((times: number) => string)[]} */
  const runners = [job.cached, job.uncached, (times) => {
    let answer;
    while (times-- > 0) answer = peer();
    return String(answer);
  }];
  const want = job.cached(1), times = [1, 1, 1], rounds = runners.map(() => /** @type {number[]} */ ([]));
  // The first rounds warm both compilers, and find how many calls fill 60 ms.
  for (let round = -3; round < 5; round++) {
    for (const [i, run] of runners.entries()) {
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now(), answer = run(times[i]), each = (performance.now() - start) / times[i];
      if (answer !== want) throw new Error(`${name}: the answers differ`);
      if (round < 0) times[i] = Math.min(times[i] * 200, Math.ceil(60 / each));
      else rounds[i].push(each);
    }
  }
  return rounds;
}
Object.assign(window, { race });
