import { describe, expect, test } from "vitest";
import { fishSwim } from "../support/problems";
import { pose } from "../support/reference";
import { typing } from "../support/typing";

// Text as it comes off a slide, a spreadsheet or a notebook, pasted over a whole form.

const pasting = (id, before) => (path, text) => {
  const { given, remarks } = typing(id, before, [[path, text]]);
  return { given, remark: remarks.get([path].flat().join("."))?.text };
};
const viterbi = pasting("viterbi", fishSwim);
const cosine = pasting("cosine-table", { words: ["a", "b"], vectors: [[1], [2]] });
const confusion = pasting("confusion-matrix", {
  classes: ["spam", "ham"],
  target: "spam",
  counts: [
    [1, 1],
    [1, 1],
  ],
});

describe("headings", () => {
  test.each(["\t", " "])("the lecture's vectors, cut by %j, give its cosine", (gap) => {
    const slide =
      "\tDim. 1\tDim. 2\tDim. 3\napricot\t2\t0\t0\ndigital\t0\t1\t2\ninformation\t1\t6\t1";
    const { given } = cosine("vectors", slide.replaceAll("\t", gap));
    expect(given).toEqual({
      words: ["apricot", "digital", "information"],
      contexts: ["Dim. 1", "Dim. 2", "Dim. 3"],
      vectors: [
        [2, 0, 0],
        [0, 1, 2],
        [1, 6, 1],
      ],
    });
    const { steps } = pose("cosine-table", given).key;
    expect(steps.find(({ id }) => id === "cosine[1][2]")).toMatchObject({
      value: expect.closeTo(0.5804, 4),
    });
  });

  test.each([
    "1 2 3",
    "state 1 2 3",
    "state\t1\t2\t3",
    "ice creams eaten 1 2 3",
    "P(o | s) 1 2 3",
    "Table 2: emissions\n1 2 3",
  ])("%j heads probabilities", (heading) => {
    expect(viterbi("emission", `${heading}\nH .2 .4 .4\nC .5 .4 .1`).given).toMatchObject({
      tags: ["H", "C"],
      words: ["1", "2", "3"],
      emission: [
        [0.2, 0.4, 0.4],
        [0.5, 0.4, 0.1],
      ],
    });
  });

  test("that could be a vector are kept as one, with a note", () => {
    const { given, remark } = cosine("vectors", "word 1 2\ncat 3 0\ndog 0 4");
    expect(given).toMatchObject({ words: ["word", "cat", "dog"] });
    expect(remark).toContain("If it is the headings, delete “word”");
  });

  test("may have a number among their words", () => {
    expect(viterbi("emission", "saw 2 cats\nN .1 .2 .3\nV .3 .2 .1").given).toMatchObject({
      words: ["saw", "2", "cats"],
    });
  });

  test("are not a first row with a slip in it", () => {
    expect(cosine("vectors", "cat 1 o\ndog 0 4").remark).toContain("“o” is not a number");
  });

  test.each(["from \\ to", "previous tag / next tag", "P(t_i | t_{i-1})"])(
    "may have the corner %j",
    (corner) => {
      expect(viterbi("transition", `${corner} V N\nV .2 .8\nN .7 .3`).given).toEqual(fishSwim);
    },
  );

  test("of several words say where they were cut", () => {
    expect(cosine("vectors", "Henry V Twelfth Night\nbattle 13 0\ngood 89 80").remark).toContain(
      "“Henry V” is read as the corner",
    );
  });

  test.each([
    ["   0  1\n0  8  2\n1  1  9", ["0", "1"]],
    ["\t0\t1\n0\t8\t2\n1\t1\t9", ["0", "1"]],
    ["spam not spam\nspam 8 2\nnot spam 1 9", ["spam", "not spam"]],
    ["Actual b Actual a\nGuessed a 2 8\nGuessed b 9 1", ["a", "b"]],
  ])("%j names its classes", (text, classes) => {
    expect(confusion("counts", text).given).toMatchObject({
      classes,
      counts: [
        [8, 2],
        [1, 9],
      ],
    });
  });

  test("that say which way a confusion matrix lies are pointed out", () => {
    expect(confusion("counts", "Actual spam 8 2\nActual ham 1 9").remark).toContain(
      "rows are headed “Actual”",
    );
  });
});

describe("a start row", () => {
  const moved = { ...fishSwim, initial: [0.9, 0.1] };

  test.each([
    "N V\n<s> .9 .1\nN .3 .7\nV .8 .2",
    "V N\n<s> .1 .9\nN .7 .3\nV .2 .8",
    "<s> .9 .1\nN .3 .7\nV .8 .2",
    "<s> N V\n<s> 0 .9 .1\nN 0 .3 .7\nV 0 .8 .2",
    "P(N|<s>)=.9 P(V|<s>)=.1\nP(N|N)=.3 P(V|N)=.7\nP(N|V)=.8 P(V|V)=.2",
  ])("becomes the start probabilities: %j", (text) => {
    const { given, remark } = viterbi("transition", text);
    expect(given).toEqual(moved);
    expect(remark).toContain("“<s>” was copied to “Start probabilities”");
  });

  test("may come with a stop column, as this site prints them", () => {
    const text = "from ╲ to\tA\tB\tstop\nstart\t.9\t.1\t\nA\t.3\t.6\t.1\nB\t.6\t.2\t.2";
    expect(viterbi("transition", text).given).toMatchObject({
      tags: ["A", "B"],
      initial: [0.9, 0.1],
      transition: [
        [0.3, 0.6],
        [0.6, 0.2],
      ],
      final: [0.1, 0.2],
    });
  });

  test("does not undo a later change to the start probabilities", () => {
    const { given } = typing("viterbi", fishSwim, [
      ["transition", "<s> .9 .1\nN .3 .6\nV .8 .2"],
      ["initial", ".6 .4"],
      ["transition", "<s> .9 .1\nN .3 .7\nV .8 .2"],
    ]);
    expect(given).toEqual(fishSwim);
  });

  test("is refused as a column", () => {
    expect(viterbi("transition", "<s> N V\nN .9 .3 .8\nV .1 .7 .2").remark).toContain(
      "Nothing leads to “<s>”",
    );
  });

  test("is refused in a table for one word", () => {
    const memm = pasting("memm-viterbi", { ...fishSwim, local: [fishSwim.transition] });
    expect(memm(["local", 0], "<s> .9 .1\nN .3 .7\nV .8 .2").remark).toContain(
      "“<s>” has a row but no column",
    );
  });

  test("is not guessed from any other extra label", () => {
    expect(viterbi("transition", "N V\nq0 .9 .1\nN .3 .7\nV .8 .2").remark).toContain(
      "“q0” has a row but no column",
    );
  });

  test("leaves a tag called End alone", () => {
    expect(viterbi("transition", "Begin End\nBegin .3 .7\nEnd .8 .2").given).toEqual({
      ...fishSwim,
      tags: ["Begin", "End"],
    });
  });
});

describe("totals", () => {
  test.each([
    "spam ham Total\nspam 8 2 10\nham 1 9 10\nTotal 9 11 20",
    "spam ham Total\nspam 8 2 10\nham 1 9 10\nTotal 9 11",
    "spam ham Σ\n8 2 10\n1 9 10",
    "spam 8 2\nham 1 9\nsum 9 11",
    "Predicted  spam  ham  All\nActual\nspam  8  2  10\nham  1  9  10\nAll  9  11  20",
  ])("are left out of %j", (text) => {
    const { given, remark } = confusion("counts", text);
    expect(given).toEqual(confusion("counts", "8 2\n1 9").given);
    expect(remark).toContain("left out as totals");
  });

  test("are left out of probabilities", () => {
    expect(viterbi("emission", "fish swim Total\nN .5 .1 .6\nV .4 .3 .7").given).toEqual(fishSwim);
  });

  test("that do not add up are refused", () => {
    expect(confusion("counts", "spam 8 2\nham 1 9\nTotal 9 12").remark).toContain(
      "“Total” is not the sum",
    );
  });

  test("with no label are pointed out", () => {
    expect(confusion("counts", "8 2\n1 9\n9 11").remark).toContain("last row adds up the others");
  });

  test("are not the word all", () => {
    expect(cosine("vectors", "some 1 0\nno 0 1\nall 2 1").given).toMatchObject({
      words: ["some", "no", "all"],
    });
  });
});

describe("named probabilities", () => {
  test.each([
    ["initial", "P(V) = 0.4, P(N) = 0.6"],
    ["initial", "P(V)=0.4\nP(N)=0.6"],
    ["initial", "P(V) P(N)\n.4 .6"],
    ["initial", "P(V | <s>) = 0.4\nP(N | <s>) = 0.6"],
    ["initial", "π(V) 0.4\nπ(N) 0.6"],
    ["initial", "start_p = {'V': 0.4, 'N': 0.6}"],
    ["emission", "P(swim|V) = 0.3, P(swim|N) = 0.1\nP(fish|N) = 1/2, P(fish|V) = 0.4"],
    ["emission", '{"V": {"fish": 0.4, "swim": 0.3}, "N": {"swim": 0.1, "fish": 0.5}}'],
    ["emission", "fish swim\nP(w | V) .4 .3\nP(w | N) .5 .1"],
    ["emission", "P(swim | t) P(fish | t)\nN .1 .5\nV .3 .4"],
  ])("%s: %j", (key, text) => {
    expect(viterbi(key, text).given).toEqual(fishSwim);
  });

  test.each([
    ["P(a|N) = .5, P(b|N) = .1, P(a|V) = .4", "“b” given “V” is missing"],
    ["P(a|N) = .5, P(a|N) = .1", "“a” given “N” is there twice"],
  ])("%j is refused", (text, message) => {
    expect(viterbi("emission", text)).toEqual({
      given: undefined,
      remark: expect.stringContaining(message),
    });
  });
});

describe("a corpus", () => {
  const ngram = pasting("add-lambda", { corpus: [["a"]], sentence: ["Sam"], lambda: 1 });

  test.each([
    "I,am,Sam\nSam,I,am",
    "I, am, Sam\nSam, I, am",
    '["I am Sam", "Sam I am"]',
    "corpus = [['I', 'am', 'Sam'],\n  ['Sam', 'I', 'am']]",
    '"I am Sam",\n"Sam I am"',
    "• I am Sam\n• Sam I am",
    "1. I am Sam\n2. Sam I am",
    "<s> I am Sam </s> <s> Sam I am </s>",
    "<s>I am Sam</s>\n<s>Sam I am</s>",
  ])("%j", (text) => {
    expect(pose("add-lambda", ngram("corpus", text).given).given).toMatchObject({
      corpus: [
        ["I", "am", "Sam"],
        ["Sam", "I", "am"],
      ],
    });
  });

  test("says what became of its commas", () => {
    expect(ngram("corpus", "I, am, Sam").remark).toContain("read as separators");
    expect(ngram("corpus", "yes, I am")).toMatchObject({
      given: { corpus: [["yes,", "I", "am"]] },
      remark: expect.stringContaining("“yes,” keeps its comma"),
    });
    expect(ngram("corpus", "yes , I , Sam").remark).toBe("1 sentence and 5 tokens.");
  });

  test("of documents may list their words with commas", () => {
    const bayes = pasting("naive-bayes", { classes: ["a", "b"], test: ["fun"], lambda: 1 });
    expect(bayes("documents", "a: fun, couple, love\nb: fast, shoot").given).toMatchObject({
      documents: [
        { label: "a", tokens: ["fun", "couple", "love"] },
        { label: "b", tokens: ["fast", "shoot"] },
      ],
    });
  });
});
