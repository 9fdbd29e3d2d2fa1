/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "collect/fl-collect.h"

#include "base/fl-sandbox.h"
#include "base/fl-text.h"

/* Slurm's default limit. Beyond it, a task takes several commands. */
#define MOST_TASKS 1000

static void
append_command (GString *text, const FlTarget *target, const char *program)
{
  static const FlRunOptions usual = FL_RUN_OPTIONS_DEFAULT;
  g_autofree char *study = g_canonicalize_filename (fl_study_get_folder (target->study), NULL);
  g_autoptr (GString) word = g_string_new (NULL);

  /* A command must stay on its line. The last of a shell's three separators is a line break. */
  fl_text_append_shell_word (word, study);
  g_string_replace (word, "\n", "'\"${IFS#??}\"'", 0);

  g_string_append_printf (text, "%s collect %s", program, word->str);
  fl_text_append_shell_word (g_string_append (text, " --bug "), target->bug->name);
  g_string_append_printf (text, " --version %s", fl_version_names[target->version]);

  /* A default that was asked for must be named too, or the version would keep what it has. */
  if (target->options.timeout != usual.timeout || !(target->kept & FL_KEEP_TIMEOUT))
    g_string_append_printf (text, " --timeout %u", target->options.timeout);
  if (target->options.repeat != usual.repeat || !(target->kept & FL_KEEP_REPEAT))
    g_string_append_printf (text, " --repeat %u", target->options.repeat);
  if (target->options.raw || !(target->kept & FL_KEEP_RAW))
    g_string_append (text, target->options.raw ? " --raw-coverage" : " --no-raw-coverage");
  if (target->force)
    g_string_append (text, " --force");
}

char *
fl_job_list_write (GArray *work, gboolean for_slurm)
{
  g_autofree char *program = fl_sandbox_dup_command ("faultline-cli");
  guint n_tasks = CLAMP (work->len, 1, MOST_TASKS);
  GString *text = g_string_new (NULL);

  if (!for_slurm)
    {
      for (guint i = 0; i < work->len; i++)
        {
          append_command (text, &g_array_index (work, FlTarget, i), program);
          g_string_append_c (text, '\n');
        }
      return g_string_free (text, FALSE);
    }

  g_string_printf (text,
                   "#!/bin/sh\n#SBATCH --job-name=faultline\n#SBATCH --array=0-%u\n#SBATCH "
                   "--cpus-per-task=1\n#SBATCH --output=faultline-%%A-%%a.log\n\nstatus=0\ncase "
                   "$SLURM_ARRAY_TASK_ID in\n",
                   n_tasks - 1);
  for (guint task = 0; task < n_tasks; task++)
    {
      g_string_append_printf (text, "%u)\n", task);
      for (guint i = task; i < work->len; i += n_tasks)
        {
          append_command (g_string_append (text, "  "), &g_array_index (work, FlTarget, i),
                          program);
          g_string_append (text, " || status=1\n");
        }
      g_string_append (text, "  ;;\n");
    }

  return g_string_free (g_string_append (text, "esac\nexit $status\n"), FALSE);
}
