// Issues, labels, and the comments that issues and pull requests share.
import { found, invalid, Refusal } from "../refusal.js";
import { type Call, page, type Routes } from "../route.js";
import { isPull, type Issue } from "../state.js";
import { reactionRoutes } from "./reactions.js";
import { commentJson, issueJson } from "./views.js";

type Access = "read" | "write";

function checked({ site, grant }: Call, issue: Issue, access: Access) {
  site.require(grant, isPull(issue) ? "pull-requests" : "issues", access);
  return issue;
}

const issueOf = (call: Call, access: Access) => checked(call, call.site.issue(call.params.number), access);

function commentOf(call: Call, access: Access) {
  const all = call.site.allIssues().flatMap((issue) => issue.comments.map((comment) => ({ issue, comment })));
  const located = found(all.find(({ comment }) => comment.id === Number(call.params.id)));
  checked(call, located.issue, access);
  return located;
}

/** A label that does not exist yet is created. */
function addLabels({ site: { state }, body }: Call, issue: Issue) {
  const labels = (body.labels ?? []) as string[];
  state.labels = [...new Set([...state.labels, ...labels])];
  issue.labels = [...new Set([...issue.labels, ...labels])];
}

function checkTitle(title: unknown) {
  if (typeof title !== "string" || title.trim() === "") throw invalid("title", "title can't be blank");
  if (title.length > 256) throw invalid("title", "title is too long (maximum is 256 characters)");
  return title;
}

export const issueRoutes: Routes = {
  "GET ~/issues": (call) => {
    const { site, url } = call;
    site.require(call.grant, "issues", "read");
    const state = url.searchParams.get("state") ?? "open";
    const creator = url.searchParams.get("creator");
    const labels = url.searchParams.get("labels")?.split(",") ?? [];
    const issues = site
      .allIssues()
      .filter((issue) => (state === "all" || issue.state === state) && (!creator || issue.author === creator))
      .filter((issue) => labels.every((label) => issue.labels.includes(label)));
    if (url.searchParams.get("direction") !== "asc") issues.reverse();
    return page(call, issues, (issue) => issueJson(site, issue));
  },

  "POST ~/issues": (call) => {
    const { site, grant, body } = call;
    site.require(grant, "issues", "write");
    if (!site.state.hasIssues) throw new Refusal(410, "Issues has been disabled in this repository.");
    const issue = site.newIssue(grant!.login, checkTitle(body.title), site.checkBody(body.body, { mayBeBlank: true }));
    addLabels(call, issue);
    site.state.issues.push(issue);
    return { status: 201, body: issueJson(site, issue) };
  },

  "GET ~/issues/comments/:id": (call) => {
    const { issue, comment } = commentOf(call, "read");
    return { body: commentJson(call.site, issue, comment) };
  },

  "PATCH ~/issues/comments/:id": (call) => {
    const { issue, comment } = commentOf(call, "write");
    call.site.edit(comment, call.grant!.login, call.site.checkBody(call.body.body));
    return { body: commentJson(call.site, issue, comment) };
  },

  "DELETE ~/issues/comments/:id": (call) => {
    const { issue, comment } = commentOf(call, "write");
    issue.comments.splice(issue.comments.indexOf(comment), 1);
    return { status: 204 };
  },

  ...reactionRoutes("~/issues/comments/:id", (call, access) => commentOf(call, access).comment),
  ...reactionRoutes("~/issues/:number", issueOf),

  "GET ~/issues/:number": (call) => ({ body: issueJson(call.site, issueOf(call, "read")) }),

  "PATCH ~/issues/:number": (call) => {
    const { site, body } = call;
    const issue = issueOf(call, "write");
    if ("body" in body) site.edit(issue, call.grant!.login, site.checkBody(body.body, { mayBeBlank: true }));
    if ("title" in body) issue.title = checkTitle(body.title);
    if (body.state === "open" || body.state === "closed") issue.state = body.state;
    return { body: issueJson(site, issue) };
  },

  "GET ~/issues/:number/comments": (call) => {
    const issue = issueOf(call, "read");
    return page(call, issue.comments, (comment) => commentJson(call.site, issue, comment));
  },

  "POST ~/issues/:number/comments": (call) => {
    const issue = issueOf(call, "write");
    if (issue.locked) throw new Refusal(403, "Unable to create comment because issue is locked.");
    const comment = call.site.comment(issue, call.grant!.login, call.site.checkBody(call.body.body));
    return { status: 201, body: commentJson(call.site, issue, comment) };
  },

  "POST ~/issues/:number/labels": (call) => {
    const issue = issueOf(call, "write");
    addLabels(call, issue);
    return { body: issue.labels.map((name) => ({ name })) };
  },

  "GET ~/labels": (call) => page(call, call.site.state.labels, (name) => ({ name })),

  "GET ~/labels/:name": ({ site, params }) => ({
    body: { name: found(site.state.labels.find((name) => name === params.name)) },
  }),

  "POST ~/labels": ({ site, grant, body }) => {
    site.require(grant, "issues", "write");
    const name = String(body.name);
    if (site.state.labels.includes(name)) {
      throw new Refusal(422, "Validation Failed", [{ resource: "Label", code: "already_exists", field: "name" }]);
    }
    site.state.labels.push(name);
    return { status: 201, body: { name } };
  },
};
