/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each command that writes is stopped at step after step of its writing, by a kill and by a full
 * disk. Then the study must open and hold all that it had, and the command must finish the job
 * and clear up. */

#include <signal.h>
#include <sys/wait.h>

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "scenario.h"
#include "server.h"

#define STUDY "the-study"

/* A command with more steps is stopped at this many, evenly spread. Slow ones start a JVM.
 * With -m thorough, each is stopped at every step. */
#define MOST_STOPS 12
#define MOST_SLOW_STOPS 3

#define GOOD_TO_BAD " --repo repo --good HEAD~2 --bad HEAD~1 --test 'test ! -e two'"

typedef struct
{
  const char *name;
  const char *command;
  const char *preparation; /* a command to run before it, or NULL */
  gboolean is_slow;        /* it works on the example */
} Writer;

static const Writer writers[] = {
  { "add", "add " STUDY " --bug Calc-2 --repo repo --fix HEAD~2 --reported 2020-02-02T12:00Z" },
  { "attach", "attach " STUDY " --bug Calc-1 --version vblind vd4j" },
  { "attach-again", "attach " STUDY " --bug Calc-1 --version vbuggy vd4j" },
  { "collect", "collect " STUDY " --bug Pantry-1 --version fixed", NULL, TRUE },
  { "dates", "dates " STUDY, "import csv " STUDY " --from bugs.csv" },
  { "example", "example " STUDY "/example" },
  { "export", "export " STUDY " timeline --bug Calc-1 -o " STUDY "/a.svg",
    "export " STUDY " patterns -o " STUDY "/a.svg" },
  { "import-bugsjs", "import bugsjs " STUDY " --from bugsjs" },
  { "import-csv", "import csv " STUDY " --from bugs.csv" },
  { "import-defects4j", "import defects4j " STUDY " --from other-defects4j" },
  { "import-rankings",
    "import rankings " STUDY " --technique Mine --from ranking.csv --bug Calc-1 --version vd4j" },
  { "import-replication", "import replication " STUDY " --from other-replication" },
  { "isolate", "isolate " STUDY GOOD_TO_BAD },
  { "label", "label " STUDY " --bug Calc-1 --rater first --category new-test" },
  { "mine", "mine " STUDY, "add " STUDY " --bug Calc-1 --reported 2020-02-02T12:00Z" },
  { "regressions",
    "regressions " STUDY " --repo repo --range HEAD~2..HEAD --test 'test ! -e two'" },
  { "remove", "remove " STUDY " --bug Calc-1" },
  { "remove-undo", "remove " STUDY " --bug Calc-1 --undo", "remove " STUDY " --bug Calc-1" },
  { "report", "report " STUDY " --figures svg --formula ochiai -o " STUDY "/paper" },
  { "restore", "restore " STUDY " --bug Calc-1 --version vbuggy --number 1",
    "attach " STUDY " --bug Calc-1 --version vbuggy vd4j" },
  { "score", "score " STUDY " --bug Pantry-1 --class Parser", NULL, TRUE },
  { "settings", "settings " STUDY " --project Calc --set release=11" },
  { "soften", "soften " STUDY " --bug Pantry-1 --reverse", NULL, TRUE },
};

static void
make_study (Server *server)
{
  make_scenario_study ();
  g_assert_no_errno (rename ("study", STUDY));
  commit ("2020-04-01", "Break", "one", "1\n", "two", "2\n", NULL);
  commit ("2020-04-02", "Go on", "three", "3\n", NULL);

  write_file ("ranking.csv", "file,line,score\n" SCENARIO_SOURCE ",5,1\n");
  write_file ("bugs.csv", text_printf ("bug,fix,report\nNew-1,0123456789,%s/browse/NEW-1\n",
                                       server_url (server)));
  server_reply (server, "/rest/api/2/issue/NEW-1?fields=created,resolutiondate,summary,description",
                200, "", "{\"fields\": {\"created\": \"2011-08-27T10:11:12Z\"}}");
  write_file ("bugsjs/Projects/Js/Js_bugs.csv", "ID\n1\n");
  g_assert_cmpint (run ("sh -c 'cp -r defects4j other-defects4j; cp -r replication "
                        "other-replication; find other-* -type f | xargs sed -i "
                        "\"s/example.org/example.com/; s/&amp;/other/\"'")
                       .status,
                   ==, 0);
}

/* From each file's path to its bytes. What a killed writer may leave behind is left out. */
static GHashTable *
read_study (void)
{
  g_autoptr (GPtrArray) paths = fl_folder_list (STUDY);
  GHashTable *files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                             (GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < paths->len; i++)
    if (!g_regex_match_simple ("\\.faultline-|\\.lock\\b|\\.log$|\\.git/", paths->pdata[i], 0, 0))
      g_hash_table_insert (
          files, g_strdup (paths->pdata[i]),
          fl_file_read (text_printf (STUDY "/%s", (char *) paths->pdata[i]), NULL));

  return files;
}

static gboolean
is_equal (gpointer path, gpointer one, gpointer other)
{
  return one != NULL && other != NULL && g_bytes_equal (one, other);
}

/* Each file of @wanted is there, or has been replaced by that of @replacements (nullable). With
 * those it may also have been moved. */
static void
assert_holds (GHashTable *wanted, GHashTable *replacements, guint step)
{
  g_autoptr (GHashTable) now = read_study ();
  GHashTableIter iter;
  gpointer path, contents;

  g_hash_table_iter_init (&iter, wanted);
  while (g_hash_table_iter_next (&iter, &path, &contents))
    {
      GBytes *present = g_hash_table_lookup (now, path);

      if (!is_equal (path, present, contents)
          && (replacements == NULL
              || (!is_equal (path, present, g_hash_table_lookup (replacements, path))
                  && (present != NULL
                      || (g_hash_table_contains (replacements, path)
                          || g_hash_table_find (now, is_equal, contents) == NULL)))))
        g_error ("after step %u, %s is %s", step, (char *) path,
                 present != NULL ? "not as it should be" : "lost");
    }
}

/* Runs a command on a fresh copy of the study. Returns what it prints on its error stream. */
static const char *
sabotage (const char *command, const char *variables, int *status)
{
  g_autoptr (GError) error = NULL;
  char *err = NULL;
  char *out = NULL;

  fl_folder_remove (STUDY);
  g_assert_cmpint (run ("cp -a original " STUDY).status, ==, 0);
  g_spawn_command_line_sync (
      text_printf ("env LD_PRELOAD=./saboteur.so ASAN_OPTIONS=verify_asan_link_order=0 "
                   "SABOTEUR_FOLDER=" STUDY " %s %s %s",
                   variables, keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))), command),
      &out, &err, status, &error);
  g_assert_no_error (error);
  g_assert_null (strstr (err, "Sanitizer"));
  keep (out);

  return keep (err);
}

static void
stop_at (const Writer *writer, guint step, gboolean kills, GHashTable *before, GHashTable *after)
{
  int status;
  const char *err = sabotage (
      writer->command, text_printf ("SABOTEUR_STEP=%u %s", step, kills ? "SABOTEUR_KILLS=1" : ""),
      &status);
  gboolean was_done = status == 0;

  g_test_message ("%s at step %u", kills ? "killed" : "full", step);
  if (kills)
    g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  else if (!was_done)
    assert_contains (WIFEXITED (status) && WEXITSTATUS (status) == 1 ? err : NULL, STUDY);

  cli_ok ("compare " STUDY " --per-bug --formula ochiai");
  if (was_done)
    assert_holds (after, NULL, step);
  else
    assert_holds (before, after, step);

  /* A bug is either in the study or out of it, and from outside it comes back whole. */
  if (g_str_has_prefix (writer->name, "remove"))
    {
      cli ("remove " STUDY " --bug Calc-1 --undo");
      assert_holds (g_str_equal (writer->name, "remove") ? before : after, NULL, step);
      return;
    }

  cli_ok ("%s", writer->command);
  assert_holds (after, NULL, step);
  g_assert_cmpstr (run ("find " STUDY " -name .faultline-* -o -name *.new").out, ==, "");
}

/* Ctrl+C leaves no draft and no lock. */
static void
interrupt_at (const Writer *writer, guint step)
{
  int status;

  g_test_message ("interrupted at step %u", step);
  sabotage (writer->command, text_printf ("SABOTEUR_STEP=%u SABOTEUR_INTERRUPTS=1", step), &status);
  g_assert_cmpstr (run ("find " STUDY " -name .faultline-* -o -name *.new -o -name *.lock").out, ==,
                   "");
}

static void
test_writer (void)
{
  const Writer *writer = writers;
  g_autoptr (Server) server = server_new ();
  g_autoptr (GHashTable) before = NULL;
  g_autoptr (GHashTable) after = NULL;
  guint n_steps, n_stops;
  const char *err;
  int status;

  while (!g_str_equal (writer->name, fl_path_get_name (g_test_get_path ())))
    writer++;

  /* The loader would split a path at its spaces. */
  g_assert_no_errno (symlink (g_test_get_filename (G_TEST_BUILT, "safety", "libsaboteur.so", NULL),
                              "saboteur.so"));
  if (writer->is_slow)
    cli_ok ("example " STUDY);
  else
    make_study (server);
  if (writer->preparation != NULL)
    cli_ok ("%s", writer->preparation);
  before = read_study ();
  g_assert_no_errno (rename (STUDY, "original"));

  err = sabotage (writer->command, "", &status);
  assert_contains (status == 0 ? err : text_printf ("%.400s…", err), "steps: ");
  g_assert_cmpint (status, ==, 0);
  after = read_study ();
  n_steps = g_ascii_strtoull (g_strrstr (err, "steps: ") + strlen ("steps: "), NULL, 10);
  g_assert_cmpuint (n_steps, >=, 3);

  n_stops = g_test_thorough () ? n_steps
                               : MIN (n_steps, writer->is_slow ? MOST_SLOW_STOPS : MOST_STOPS);
  for (guint i = 0; i < n_stops; i++)
    {
      guint step = (2 * i + 1) * n_steps / (2 * n_stops) + 1;

      for (int kills = FALSE; kills <= TRUE; kills++)
        stop_at (writer, step, kills, before, after);
      if (i % 3 == 1)
        interrupt_at (writer, step);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      g_autofree char *path = g_strconcat ("/crashes/lose-nothing/", writers[i].name, NULL);

      test_add (path, test_writer);
    }

  return g_test_run ();
}
