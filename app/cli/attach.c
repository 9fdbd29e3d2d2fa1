#include <glib/gi18n.h>

#include "fl-invocation.h"
#include "study/fl-attach.h"

static char *faults_path;
static char *commit;

static const GOptionEntry options[] = {
  { "faults", 0, 0, G_OPTION_ARG_FILENAME, &faults_path,
    N_ ("The fault lines; by default, the spectrum’s faults.csv"), N_ ("FILE") },
  { "commit", 0, 0, G_OPTION_ARG_FILENAME, &commit,
    N_ ("The commit that was measured; by default, the spectrum’s commit.txt"), N_ ("REV") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  FlAttachment attachment = { fl_invocation_get_bug (invocation, error), 0,
                              invocation->arguments[1], faults_path, commit };

  return attachment.bug != NULL
         && fl_invocation_get_version (invocation, &attachment.version, error)
         && fl_attach (invocation->arguments[0], &attachment, invocation->progress, NULL, error);
}

const FlCommand fl_command_attach = {
  .name = "attach",
  .arguments = "STUDY SPECTRUM",
  .summary = N_ ("Store a spectrum as one version of a bug"),
  .takes = FL_TAKES_SPECTRUM,
  .options = options,
  .run = run,
};
