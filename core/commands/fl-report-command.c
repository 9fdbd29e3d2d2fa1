/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "dispatch/fl-export-options.h"
#include "report/fl-report.h"

static const char *const format_names[] = { "pdf", "svg", "png", NULL };

typedef struct
{
  FlExportOptions shared;
  const char *output;
  guint formats;
  gboolean per_bug;
} Options;

static const FlOption options[] = {
  { "output", 'o', FL_TEXT (Options, output), N_ ("The folder to write"), N_ ("DIR") },
  { "figures", 0, FL_CHOICE_SET (Options, formats, format_names),
    N_ ("pdf, svg or png; repeat it for several. By default, pdf and svg"), N_ ("FORMAT") },
  { "per-bug", 0, FL_FLAG (Options, per_bug),
    N_ ("Also draw the figures of every bug, and typeset the long tables") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "title", .with = "no-title" },
  { "dpi", .without = "figures=png" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  if (own->output == NULL || *own->output == '\0')
    return fl_fail_usage (error, _ ("name the folder to write with -o."));

  return fl_invocation_check_page_setup (invocation, error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlReportRequest request = { .setup = own->shared.setup,
                              .formats = own->formats,
                              .per_bug = own->per_bug };

  fl_invocation_fill_request (invocation, &request.dataset);

  return fl_report_write (&request, own->output, error);
}

const FlCommand fl_report_command = {
  .name = "report",
  .section = FL_SECTION_PAPER,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Write all figures and tables, their data and the methods to a folder"),
  .options = options,
  .shared_options = fl_export_options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ FL_EXPORT_OPTIONS_DEFAULT, .formats = FL_REPORT_FORMATS_DEFAULT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_CRITERIA | FL_TAKES_GROUP
           | FL_TAKES_JOBS,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .is_cancellable = TRUE,
  .check = check,
  .run = run,
};
