// Each text that the user has worked on is kept under an id of its own. So neither an example nor
// another tab overwrites it.
import { recall, remember } from "../dom";

export interface Draft {
  id: number; // the time of its first change
  kind: string;
  name: string;
  source: string;
  input: string;
}

const MOST_DRAFTS = 20;

/** The one that was changed last comes first. */
export function listDrafts(): Draft[] {
  return JSON.parse(recall("drafts") ?? "[]");
}

const contentOf = ({ kind, name, source, input }: Draft) =>
  JSON.stringify([kind, name, source, input]);

/** One that is the same as another takes that one's id, since another tab may know it by that. */
export function keepDraft(draft: Draft): void {
  const drafts = listDrafts();
  const kept = drafts.find((each) => contentOf(each) === contentOf(draft)) ?? draft;
  const others = drafts.filter(({ id }) => id !== draft.id && id !== kept.id);
  remember("drafts", JSON.stringify([kept, ...others].slice(0, MOST_DRAFTS)));
  history.replaceState({ draft: kept.id }, ""); // which is this tab's own, and outlives a reload
}

export function ownDraft(): Draft | undefined {
  const drafts = listDrafts();
  return drafts.find(({ id }) => id === history.state?.draft) ?? drafts[0];
}
