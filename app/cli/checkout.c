#include <glib/gi18n.h>

#include "collect/fl-collect-version.h"
#include "fl-invocation.h"

static char *output;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The folder to write, which must be empty or new"), N_ ("DIR") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = NULL;
  FlVersion version;

  if (fl_invocation_get_bug (invocation, error) == NULL
      || !fl_invocation_get_version (invocation, &version, error))
    return FALSE;
  if (output == NULL)
    return fl_fail_usage (error, _ ("name the folder to write with -o."));

  study = fl_invocation_open_study (invocation, &bugs, error);

  return study != NULL
         && fl_target_check_out (&(FlTarget){ study, bugs->pdata[0], version }, output,
                                 invocation->progress, error);
}

const FlCommand fl_command_checkout = {
  .name = "checkout",
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Write the files of one version of a bug"),
  .takes = FL_TAKES_BUG | FL_TAKES_VERSION,
  .options = options,
  .run = run,
};
