/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-merge-message.h"

#include "base/fl-text.h"

/* Names of branches that last: the trunk, and those that are named for a release. */
#define LASTING_BRANCH                                                                             \
  "^(master|main|trunk|develop(ment)?|dev|next|stable"                                             \
  "|((release|stable|maint|maintenance|support|branch)s?[-_/]?)?v?\\d+(\\.(\\d+|x))+(-\\w+)?)$"

#define PULL_REQUEST "^Merge pull request #\\d+ (in \\S+ )?from [^/\\s]+/(?<branch>\\S+)"
#define GIT_MERGE                                                                                  \
  "^Merge (?<tracking>remote(-tracking)? )?(branch|tag) '(?<branch>[^']+)'( of (?<url>\\S+))?"     \
  "( into '?(?<target>[^'\\s]+))?"

/* Such as "Merge main", "merged master into topic" or "Sync with trunk". */
#define TRUNK_BY_HAND                                                                              \
  "^(merg(e|ed|ing)|sync(ed)?) ((with|from|in|the|latest) )*((origin|upstream)/)?"                 \
  "(master|main|trunk)( branch)?( (in)?to (the )?(?<target>\\S+)( branch)?)?\\.?(\\n|$)"

static GRegex *lasting_branch, *pull_request, *git_merge, *trunk_by_hand;

static gboolean
is_lasting (const char *branch)
{
  return g_regex_match (fl_regex_get (&lasting_branch, LASTING_BRANCH, 0), branch, 0, NULL);
}

/* Returns NULL for a part that the message lacks. */
static char *
dup_part (const GMatchInfo *match, const char *name)
{
  g_autofree char *part = g_match_info_fetch_named (match, name);

  return part != NULL && *part != '\0' ? g_steal_pointer (&part) : NULL;
}

static FlMergeKind
classify_git_merge (const GMatchInfo *match)
{
  g_autofree char *tracking = dup_part (match, "tracking");
  g_autofree char *full_name = dup_part (match, "branch");
  g_autofree char *url = dup_part (match, "url");
  g_autofree char *target = dup_part (match, "target");
  const char *name = g_str_has_prefix (full_name, "refs/remotes/")
                         ? full_name + strlen ("refs/remotes/")
                         : full_name;
  const char *slash = tracking != NULL ? strchr (name, '/') : NULL;
  const char *branch = slash != NULL ? slash + 1 : name;
  gboolean is_remote = url != NULL || slash != NULL;
  gboolean is_upstream = g_str_has_prefix (name, "origin/") || g_str_has_prefix (name, "upstream/");

  /* git leaves out the target when that is the trunk. */
  gboolean is_into_itself = target != NULL
                                ? g_str_equal (branch, target)
                                : g_str_equal (branch, "master") || g_str_equal (branch, "main");
  gboolean is_into_topic = target != NULL && !is_lasting (target);

  if (!is_lasting (branch))
    return FL_MERGE_OF_TOPIC;
  if (!is_into_topic && !(is_into_itself && is_remote))
    return FL_MERGE_OF_LINE;

  return is_remote && !is_upstream ? FL_MERGE_OTHER_REMOTE : FL_MERGE_REVERSED;
}

FlMergeKind
fl_merge_message_classify (const char *message)
{
  g_autoptr (GMatchInfo) request = NULL;
  g_autoptr (GMatchInfo) merge = NULL;
  g_autoptr (GMatchInfo) by_hand = NULL;

  if (g_regex_match (fl_regex_get (&pull_request, PULL_REQUEST, 0), message, 0, &request))
    {
      g_autofree char *branch = dup_part (request, "branch");

      /* Many contributors send a request from the trunk of their fork. */
      return is_lasting (branch) && !g_str_equal (branch, "master") && !g_str_equal (branch, "main")
                 ? FL_MERGE_OF_LINE
                 : FL_MERGE_OF_TOPIC;
    }

  if (g_regex_match (fl_regex_get (&trunk_by_hand, TRUNK_BY_HAND, G_REGEX_CASELESS), message, 0,
                     &by_hand))
    {
      g_autofree char *target = dup_part (by_hand, "target");

      return target != NULL && is_lasting (target) ? FL_MERGE_OF_LINE : FL_MERGE_REVERSED;
    }

  return g_regex_match (fl_regex_get (&git_merge, GIT_MERGE, 0), message, 0, &merge)
             ? classify_git_merge (merge)
             : FL_MERGE_UNKNOWN;
}
