// Carries runs between the core's judge, which decides everything, and the sandbox.
import { loadAssets, type Group } from "../assets";
import type { Argument, Reply } from "../core";
import type { RemoteCore } from "../remote_core";
import { Ending, type Lack, type Outcome } from "../runtimes/protocol";
import type { Task } from "../task";
import { Sandbox } from "./sandbox";

export interface Entry {
  kind: string;
  name: string; // of a file, which tells the language
  source: string;
  runtime: Group;
  input?: string; // to run in the suite's place
}

/** The judge's story, or why there is none: a lack of the browser's, or else a compile error. */
export type Judgement = { story: Reply } | { lack?: Lack; errors: string };

const LONGEST_COMPILE_MS = 120000;
const sandboxes = new Map<Group, Sandbox>();

async function sandboxFor(runtime: Group, task: Task, signal: AbortSignal): Promise<Sandbox> {
  const showProgress = (done: number, total: number) =>
    task.showProgress(
      ["Loading the language, %s MB. This is needed only once.", (total / 1e6).toFixed(1)],
      done,
      total,
    );
  const sandbox =
    sandboxes.get(runtime) ?? (await Sandbox.open(await loadAssets(runtime, showProgress, signal)));
  sandboxes.set(runtime, sandbox);
  return sandbox;
}

/** As take_run in web/wasm/judging.c reads it. A program could have written any of these. */
function asArguments(run: Outcome, microseconds: number): Argument[] {
  const whole = (value: unknown, most: number) => Math.min(Number(value) >>> 0, most);
  const texts = [run.crash, run.output, run.errors, run.fileRead].map((text) => String(text ?? ""));
  return [whole(run.ending, Ending.OverErrors), whole(run.status, 255), microseconds, ...texts];
}

/** One way to run a program. It may be given up as soon as it has failed in `basics`. */
interface Way {
  hasFile: boolean; // with the input, under each name that the program may open
  givesUp(hasReadFile: boolean): boolean;
}

/** As the command does, it concedes a file only to a program that fails without one. */
export async function judge(
  core: RemoteCore,
  entry: Entry,
  task: Task,
  signal: AbortSignal,
): Promise<Judgement> {
  const attempt = (way: Way) => judgeOneWay(core, entry, way, task, signal);
  return (
    (await attempt({ hasFile: false, givesUp: () => true })) ??
    (await attempt({ hasFile: true, givesUp: (hasReadFile) => !hasReadFile })) ??
    ((await attempt({ hasFile: false, givesUp: () => false })) as Judgement)
  );
}

async function judgeOneWay(
  core: RemoteCore,
  entry: Entry,
  way: Way,
  task: Task,
  signal: AbortSignal,
): Promise<Judgement | undefined> {
  const { kind, name, source } = entry;
  const ownInput = entry.input === undefined ? [] : [entry.input];
  const begin = (hasFile: boolean) =>
    core.call(signal, "begin_judging", kind, name, source, Number(hasFile), ...ownInput);
  const [sandbox, withFile] = await Promise.all([
    sandboxFor(entry.runtime, task, signal),
    begin(true),
  ]);
  const prepared = way.hasFile ? withFile : await begin(false);

  task.showProgress("Compiling…");
  const compile = {
    name: prepared.text("name"),
    text: prepared.text("source"),
    standards: prepared.texts("standard"),
    header: prepared.text("header"),
  };
  const {
    program,
    lack,
    errors = "",
    ending,
  } = await sandbox.ask({ compile }, LONGEST_COMPILE_MS, signal);
  if (ending) return { lack: "compiler", errors };
  if (!program) return { lack, errors };

  let reply = await core.call(signal, "go_on_judging");
  while (reply.has("pending")) {
    const passed = reply.number("passed"),
      tests = reply.number("tests");
    if (reply.number("isTesting"))
      task.showProgress(["Test %d of %d", passed + 1, tests], passed, tests);
    else
      task.showProgress(["It fails test %d. Looking for a small input and the cause…", passed + 1]);

    const order = {
      program,
      input: reply.text("pending"),
      inputFiles: prepared.texts("inputFile"),
      limitKb: reply.number("limitKb"),
    };
    if (reply.number("isConfirming")) sandbox.restart();
    const run = await sandbox.ask({ run: order }, reply.number("limitMs"), signal);

    // Once a test has failed, the verdict stands, and the search takes this for a run with no answer.
    if (run.lack && reply.number("isTesting"))
      return { lack: run.lack, errors: String(run.errors ?? "") };
    if (run.lack) run.ending = Ending.OverErrors;
    const wasTesting = reply.number("isTesting");
    reply = await core.call(signal, "go_on_judging", ...asArguments(run, run.microseconds));

    const hasJustFailed =
      wasTesting && !reply.number("isTesting") && reply.number("passed") < reply.number("basics");
    if (hasJustFailed && withFile.has("inputFile") && way.givesUp(Boolean(run.fileRead))) return;
    if (hasJustFailed && way.hasFile && !run.output && !run.errors)
      return { lack: "files", errors: "" };
  }

  const story = await core.call(signal, "story");
  const usesLong =
    entry.runtime === "clang" && /\blong\b/.test(source.replace(/long\s+(long|double)/g, ""));
  return story.text("verdict") === "wrong" && usesLong ? { lack: "long", errors: "" } : { story };
}
