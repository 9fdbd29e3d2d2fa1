/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

static Outcome run_with (const char *program, const char *format, va_list arguments)
    G_GNUC_PRINTF (2, 0);

static Outcome
run_with (const char *program, const char *format, va_list arguments)
{
  const char *line = text_printf ("%s %s", program, keep (g_strdup_vprintf (format, arguments)));
  g_autoptr (GError) error = NULL;
  char *out = NULL;
  char *err = NULL;
  int status = 0;

  g_spawn_command_line_sync (line, &out, &err, &status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (status) || strstr (err, "Sanitizer") != NULL)
    g_error ("%s crashed: %s", line, err);

  return (Outcome){ WEXITSTATUS (status), keep (out), keep (err) };
}

static const char *
require_success (Outcome outcome)
{
  if (outcome.status != 0)
    g_error ("exit status %d: %s", outcome.status, outcome.err);

  return outcome.out;
}

#define RUN_WITH(outcome, program)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    va_list arguments;                                                                             \
    va_start (arguments, format);                                                                  \
    (outcome) = run_with (program, format, arguments);                                             \
    va_end (arguments);                                                                            \
  }                                                                                                \
  G_STMT_END

Outcome
run (const char *format, ...)
{
  Outcome outcome;

  RUN_WITH (outcome, "");
  return outcome;
}

Outcome
cli (const char *format, ...)
{
  Outcome outcome;

  RUN_WITH (outcome, keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))));
  return outcome;
}

const char *
cli_ok (const char *format, ...)
{
  Outcome outcome;

  RUN_WITH (outcome, keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))));
  return require_success (outcome);
}

const char *
cli_refused (const char *format, ...)
{
  Outcome outcome;

  RUN_WITH (outcome, keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))));
  g_assert_cmpint (outcome.status, ==, 1);
  g_assert_cmpstr (outcome.out, ==, "");

  return outcome.err;
}

const char *
csv (const char *format, ...)
{
  GString *text = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (text, format, arguments);
  va_end (arguments);

  g_string_assign (text, cli_ok ("%s --format csv", text->str));
  g_string_replace (text, "\r\n", "\n", 0);

  return keep (g_string_free (text, FALSE));
}

static char git_time[32] = "2020-01-01T12:00:00Z";

void
set_git_time (const char *time)
{
  g_snprintf (git_time, sizeof git_time, "%s%s", time,
              strchr (time, 'T') != NULL ? "" : "T12:00:00Z");
}

const char *
git (const char *format, ...)
{
  const char *program = text_printf (
      "env -u GIT_DIR -u GIT_INDEX_FILE GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 "
      "GIT_AUTHOR_DATE=%s GIT_COMMITTER_DATE=%s "
      "git -C repo -c user.name=Tester -c user.email=tester@example.org -c init.defaultBranch=main",
      git_time, git_time);
  Outcome outcome;

  if (g_mkdir ("repo", 0777) == 0)
    require_success (run ("%s init -q", program));
  RUN_WITH (outcome, program);

  return keep (g_strchomp (g_strdup (require_success (outcome))));
}

const char *
commit (const char *time, const char *message, ...)
{
  va_list arguments;

  set_git_time (time);
  if (!g_file_test ("repo", G_FILE_TEST_EXISTS))
    git ("status");

  va_start (arguments, message);
  for (const char *path; (path = va_arg (arguments, const char *)) != NULL;)
    {
      const char *contents = va_arg (arguments, const char *);

      if (contents != NULL)
        write_file (text_printf ("repo/%s", path), contents);
      else
        g_assert_cmpint (g_remove (text_printf ("repo/%s", path)), ==, 0);
    }
  va_end (arguments);

  git ("add -A");
  git ("commit -q --allow-empty -m %s", keep (g_shell_quote (message)));

  return git ("rev-parse HEAD");
}

void
import_bug (const char *name, const char *reported, const char *test)
{
  write_file ("bug.csv", text_printf ("bug,fix,reported,test\n%s,%s,%s,%s\n", name,
                                      git ("rev-parse HEAD"), reported, test));
  cli_ok ("import csv study --from bug.csv --project %.*s --repo repo", (int) strcspn (name, "-"),
          name);
}

gboolean
is_running (const char *pid)
{
  g_autofree char *status = NULL;

  return g_file_get_contents (text_printf ("/proc/%s/stat", pid), &status, NULL, NULL)
         && strstr (status, ") Z ") == NULL;
}
