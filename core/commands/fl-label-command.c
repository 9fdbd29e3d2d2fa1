/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "edits/fl-labelling.h"

static gboolean
parse_category (const char *text, gpointer category, GError **error)
{
  *(FlCategory *) category = fl_category_parse (text, error);

  return *error == NULL;
}

typedef struct
{
  FlLabelChange change;
  gboolean unset;
  const char *sheet;
} Options;

static const FlOption options[] = {
  { "rater", 0, FL_TEXT (Options, change.rater),
    N_ ("Whose label it is; “consensus” for one that settles a dispute"), N_ ("NAME"),
    FL_OPTION_ONCE },
  { "test", 't', FL_TEXT (Options, change.test), N_ ("The test, if the bug has several"),
    N_ ("TEST") },
  { "category", 0,
    FL_PARSED (Options, change.category, FlCategory, parse_category, fl_category_names),
    N_ ("new-test, co-evolution, new-assertion, logic or other"), N_ ("CATEGORY") },
  { "unset", 0, FL_FLAG (Options, unset), N_ ("Take the label away") },
  { "from", 0, FL_TEXT (Options, sheet),
    N_ ("A CSV file of labels, such as a sample that is filled in"), N_ ("FILE"), FL_OPTION_ONCE },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "bug test category unset", .with = "from" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlLabelChange *change = &own->change;

  if (change->rater != NULL && !fl_rater_check_name (change->rater, error))
    return fl_blame_option ("--rater", error);
  if (own->sheet != NULL)
    return TRUE;
  if (change->rater == NULL || (change->category != FL_CATEGORY_NONE) == own->unset)
    return fl_fail_usage (
        error, _ ("give --rater with --category or --unset, or else a file with --from."));

  return fl_invocation_require_bug (invocation, error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const char *path = invocation->arguments[0];
  guint count;

  if (own->sheet == NULL)
    {
      own->change.bug = invocation->selection.bugs[0];
      return fl_edit_succeeded (fl_label_test (path, &own->change, invocation->cancellable, error));
    }

  if (!fl_label_from_sheet (path, &(FlLabelSheet){ own->sheet, own->change.rater }, &count,
                            invocation->progress, invocation->cancellable, error))
    return FALSE;

  fl_invocation_say (invocation, _ ("Labels read: %u."), count);

  return TRUE;
}

const FlCommand fl_label_command = {
  .name = "label",
  .section = FL_SECTION_LABELS,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Record a rater’s category for the change to a test"),
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ .change.category = FL_CATEGORY_NONE },
  .takes = FL_TAKES_BUG,
  .rules = rules,
  .check = check,
  .run = run,
};
