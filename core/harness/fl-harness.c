/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness/fl-harness.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"

#define LOG_TAIL_BYTES 1500

const char *
fl_harness_get_log_path (FlHarness *self)
{
  return fl_workspace_get_path (self->workspace, "log", NULL);
}

gboolean
fl_harness_open (FlHarness *self, GError **error)
{
  self->workspace = fl_workspace_new (error);
  if (self->workspace == NULL)
    return FALSE;

  self->processes = fl_process_group_new (fl_harness_get_log_path (self));
  self->tools = fl_settings_new ();
  if (self->name != NULL)
    fl_progress_follow (self->progress, self->name, fl_harness_get_log_path (self));

  return TRUE;
}

void
fl_harness_close (FlHarness *self)
{
  if (self->workspace == NULL)
    return;

  if (self->name != NULL)
    fl_progress_follow (self->progress, self->name, NULL);
  g_clear_pointer (&self->processes, fl_process_group_free);
  g_clear_pointer (&self->confinement, fl_confinement_free);
  g_clear_pointer (&self->variable, g_free);
  g_clear_pointer (&self->defects4j, fl_defects4j_files_free);
  g_clear_pointer (&self->tools, g_tree_unref);
  g_clear_pointer (&self->workspace, fl_workspace_free);
}

const FlDefects4jFiles *
fl_harness_provide_defects4j (FlHarness *self, GError **error)
{
  if (self->defects4j == NULL)
    self->defects4j = fl_defects4j_files_extract (
        self->study_folder, self->defects4j_bug,
        fl_workspace_get_path (self->workspace, "defects4j", NULL), error);

  return self->defects4j;
}

void
fl_harness_note_tool (FlHarness *self, const char *name, const char *version)
{
  if (version != NULL && fl_settings_get (self->tools, name) == NULL)
    fl_settings_append (self->tools, name, version);
}

/* Of two variables with one name, the later counts. */
static GStrv
list_variables (FlHarness *self, const char *const *defaults, const FlProcess *process)
{
  g_autoptr (GStrvBuilder) variables = g_strv_builder_new ();

  g_strv_builder_add_many (variables, "TZ=UTC", "LC_ALL=C.UTF-8", self->variable, NULL);
  if (defaults != NULL)
    g_strv_builder_addv (variables, (const char **) defaults);
  if (process->variables != NULL)
    g_strv_builder_addv (variables, (const char **) process->variables);
  g_strv_builder_addv (variables,
                       (const char **) fl_settings_get_all (self->settings, "environment"));

  return g_strv_builder_end (variables);
}

int
fl_harness_execute (FlHarness *self, const FlProcess *process, GError **error)
{
  g_auto (GStrv) variables = list_variables (self, NULL, process);

  return fl_process_group_run (self->processes,
                               &(FlProcess){ process->words, process->folder,
                                             (const char *const *) variables, process->seconds },
                               self->cancellable, error);
}

int
fl_harness_capture (FlHarness *self, const FlProcess *process, char **output, GError **error)
{
  g_autofree char *before = fl_harness_dup_log (self);
  int status = fl_harness_execute (self, process, error);
  g_autofree char *after = fl_harness_dup_log (self);

  *output = g_strdup (after + fl_text_count_common_prefix (before, after));

  return status;
}

static gboolean
confine (FlHarness *self, GError **error)
{
  static int has_warned;
  g_autofree char *warning = NULL;

  self->confinement = fl_confinement_new (
      self->workspace, fl_settings_is_on (self->settings, "network"), self->cancellable, error);
  if (self->confinement == NULL)
    return FALSE;

  fl_harness_note_tool (self, FL_CONFINEMENT_KEY, fl_confinement_get_kind (self->confinement));
  if (fl_confinement_get_obstacle (self->confinement) == NULL)
    return TRUE;

  warning = g_strdup_printf (_ ("the tests are not shut in, because %s. They do not get your "
                                "variables, but they can use the network and change your files. "
                                "See docs/sandbox.md."),
                             fl_confinement_get_obstacle (self->confinement));
  fl_harness_log (self, "%s", warning);
  if (self->progress != NULL && g_atomic_int_compare_and_exchange (&has_warned, FALSE, TRUE))
    fl_progress_warn (self->progress, "%s", warning);

  return TRUE;
}

const char *
fl_harness_get_run_path (FlHarness *self, const char *name)
{
  return fl_workspace_get_path (self->workspace, "run", name);
}

GStrv
fl_harness_prepare_tests (FlHarness *self,
                          const FlProcess *process,
                          const char *const *needs,
                          GError **error)
{
  g_autofree char *home = g_strconcat ("HOME=", fl_harness_get_run_path (self, "home"), NULL);
  g_autofree char *temporary = g_strconcat ("TMPDIR=", fl_harness_get_run_path (self, "tmp"), NULL);
  g_auto (GStrv) variables = list_variables (self, FL_STRV (home, temporary), process);
  g_autofree char *settings = fl_settings_to_string (self->settings);
  g_autofree char *paths = needs != NULL ? g_strjoinv ("\n", (GStrv) needs) : NULL;
  g_autofree char *named = g_strconcat (settings, paths, NULL);

  fl_folder_remove (fl_harness_get_run_path (self, NULL));
  if (!fl_file_make_folder (fl_harness_get_run_path (self, "home"), error)
      || !fl_file_make_folder (fl_harness_get_run_path (self, "tmp"), error)
      || (self->confinement == NULL && !confine (self, error)))
    return NULL;

  return fl_confinement_wrap (
      self->confinement,
      &(FlProcess){ process->words, process->folder, (const char *const *) variables }, named);
}

/* Tests have a home folder of their own, but a command that says ~/check.sh means the user's
 * script. So each file that the command names in this way is copied into the tests' home. */
static gboolean
copy_named_home_files (FlHarness *self, const FlProcess *process, GError **error)
{
  g_autofree char *command = g_strjoinv (" ", (GStrv) process->words);
  g_autoptr (GRegex) named = g_regex_new ("(?:~|\\$HOME|\\$\\{HOME\\})\"?/([^\\s;&|<>()'\"`]+)",
                                          G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (named, command, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *inner = g_match_info_fetch (match, 1);
      g_autoptr (GFile) home = g_file_new_for_path (fl_harness_get_run_path (self, "home"));
      g_autoptr (GFile) source = g_file_new_build_filename (g_get_home_dir (), inner, NULL);
      g_autoptr (GFile) copy = g_file_new_build_filename (g_file_peek_path (home), inner, NULL);
      g_autofree char *folder = g_path_get_dirname (g_file_peek_path (copy));

      if (g_file_has_prefix (copy, home)
          && g_file_test (g_file_peek_path (source), G_FILE_TEST_IS_REGULAR)
          && !(fl_file_make_folder (folder, error)
               && g_file_copy (source, copy, G_FILE_COPY_OVERWRITE, self->cancellable, NULL, NULL,
                               error)))
        return FALSE;
    }

  return TRUE;
}

int
fl_harness_execute_tests (FlHarness *self,
                          const FlProcess *process,
                          const char *const *needs,
                          GError **error)
{
  g_auto (GStrv) words = fl_harness_prepare_tests (self, process, needs, error);
  FlProcess shut_in = { (const char *const *) words, process->folder, NULL, process->seconds };
  g_autofree char *tail = NULL;
  int status = words != NULL && copy_named_home_files (self, process, error)
                   ? fl_process_group_run (self->processes, &shut_in, self->cancellable, error)
                   : -1;

  if (status < 0 || fl_confinement_has_started (self->confinement))
    return status;

  tail = fl_harness_dup_log_tail (self);
  g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
               _ ("bubblewrap could not start the tests. The log ends:\n%s"), tail);
  return -1;
}

void
fl_harness_log (FlHarness *self, const char *format, ...)
{
  FILE *log = fopen (fl_harness_get_log_path (self), "ae");
  g_autofree char *note = NULL;
  va_list arguments;

  va_start (arguments, format);
  note = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (log != NULL)
    {
      (void) fprintf (log, "== %s\n", note);
      (void) fclose (log);
    }
}

char *
fl_harness_dup_log (FlHarness *self)
{
  char *text = fl_text_load (fl_harness_get_log_path (self), NULL);

  return text != NULL ? text : g_strdup ("");
}

char *
fl_harness_dup_log_tail (FlHarness *self)
{
  g_autofree char *log = fl_harness_dup_log (self);

  return g_strchomp (
      g_utf8_make_valid (log + strlen (log) - MIN (strlen (log), LOG_TAIL_BYTES), -1));
}
