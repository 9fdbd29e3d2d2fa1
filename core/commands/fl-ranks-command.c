/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-fault-ranks.h"
#include "dispatch/fl-command.h"

typedef struct
{
  FlSorting by;
} Options;

static const FlOption options[] = {
  { "by", 0, FL_CHOICE (Options, by, fl_sorting_names),
    N_ ("Sum up by the benchmark’s fix-pattern or category"), N_ ("WHAT"), FL_OPTION_ONCE },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (FlFaultRanks) ranks = NULL;

  if (invocation->technique_names == NULL)
    g_ptr_array_set_size (invocation->criteria.techniques, 1);
  ranks = fl_fault_ranks_new (invocation->study, invocation->bugs, invocation->version,
                              &invocation->criteria, invocation->progress, error);

  return fl_invocation_return_table (invocation,
                                     fl_invocation_has (invocation, "by")
                                         ? fl_tabulate_sorted_ranks (ranks, own->by)
                                         : fl_tabulate_fault_ranks (ranks),
                                     error);
}

const FlCommand fl_ranks_command = {
  .name = "ranks",
  .section = FL_SECTION_READ,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List where each fault ranks, or sum that up by kind of bug"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_CRITERIA | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_AT_MOST_ONE_VERSION | FL_NEEDS_STUDY,
  .run = run,
};
