/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "edits/fl-attach.h"

typedef struct
{
  FlAttachment attachment;
  const char *pattern;
} Options;

static const FlOption options[] = {
  { "faults", 0, FL_TEXT (Options, attachment.faults),
    N_ ("The faulty lines or methods; by default, the spectrum’s faults.csv"), N_ ("FILE"),
    FL_OPTION_ONCE },
  { "commit", 0, FL_TEXT (Options, attachment.commit),
    N_ ("The commit that was measured; by default, the spectrum’s commit.txt"), N_ ("REV") },
  { "from", 0, FL_TEXT (Options, pattern),
    N_ ("A whole tree of spectra, as in 'DIR/{bug}/{version}'"), N_ ("PATTERN"), FL_OPTION_ONCE },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "project", .without = "from" },
  { "faults commit results root", .with = "from" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  gboolean has_spectrum = invocation->arguments[1] != NULL;

  if (own->pattern != NULL)
    return !has_spectrum
           || fl_fail_usage (error, _ ("--from takes the place of SPECTRUM, and finds each one’s "
                                       "results, faults.csv and commit.txt itself."));
  if (!has_spectrum)
    return fl_fail_usage (error, _ ("%s is missing."), _ ("SPECTRUM"));

  return fl_invocation_require_bug (invocation, error)
         && fl_invocation_require_version (invocation, error);
}

static gboolean
attach_tree (FlInvocation *invocation, const char *pattern, GError **error)
{
  g_autoptr (GArray) found = fl_path_pattern_find (
      pattern, &invocation->selection, invocation->versions, invocation->progress, error);

  if (found == NULL
      || !fl_attach_all (invocation->arguments[0], found, invocation->jobs, invocation->progress,
                         invocation->cancellable, error))
    return FALSE;

  fl_invocation_say (invocation, _ ("Spectra attached: %u."), found->len);

  return TRUE;
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlAttachment *attachment = &own->attachment;

  if (own->pattern != NULL)
    return attach_tree (invocation, own->pattern, error);

  attachment->bug = invocation->selection.bugs[0];
  attachment->version = invocation->version;
  attachment->spectrum = invocation->arguments[1];
  attachment->results = invocation->read_options.results;
  attachment->root = invocation->read_options.root;

  return fl_attach (invocation->arguments[0], attachment, invocation->progress,
                    invocation->cancellable, error);
}

const FlCommand fl_attach_command = {
  .name = "attach",
  .section = FL_SECTION_BUILD,
  /* Translators: keep the number of words in a list of arguments. */
  .arguments = N_ ("STUDY [SPECTRUM]"),
  .summary = N_ ("Store a spectrum as one version of a bug, or a tree of them"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_RESULTS | FL_TAKES_JOBS,
  .rules = rules,
  .check = check,
  .run = run,
};
