/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A study from a stranger is only data, and so are names. */

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <sys/stat.h>

#include "scenario.h"

#define HOSTILE "it's \"$(touch ran)\" `touch ran`; touch ran"

static const char *const readers[] = {
  "bugs study",
  "timeline study --bug Calc-1",
  "compare study --per-bug",
  "rank study --bug Calc-1 --version vd4j",
  "report study --figures svg --per-bug -o paper",
  "export study faults -o faults.csv",
  "export study heatmap --bug Calc-1 -o heatmap.svg",
};

/* Every call by which a command names a file or starts a program, and every connection. */
static const char *
trace (const char *arguments)
{
  run ("env ASAN_OPTIONS=detect_leaks=0 strace -f -qq -o trace -e trace=%%file,connect %s %s",
       keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))), arguments);

  return read_file ("trace");
}

static void
replace_in (const char *path, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (read_file (path));

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  write_file (path, text->str);
}

/* Each path that the study holds leads to a folder "secret", and each command would make "ran". */
static void
test_stays_inside (void)
{
  const char *secret = keep (g_canonicalize_filename ("secret", NULL));
  const char *fix = make_scenario_study ().fix;

  cli_ok ("add study --bug Calc-2 --fix %s --reported 2020-02-02T00:00Z --test CalcTest::testMax",
          fix);
  cli_ok ("settings study --project Calc --set 'build=touch ran' --set 'test-command=touch ran' "
          "--set jdk=%s --set node=%s --set tools=%s --set class-path=%s",
          secret, secret, secret, secret);
  g_assert_no_errno (rename ("repo", "secret"));
  replace_in ("study/study.faultline", "/repo\"", "/secret\"");
  replace_in ("study/timelines/Calc-1.json", SCENARIO_TEST, "../secret/" SCENARIO_TEST);

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    {
      const char *calls = trace (readers[i]);

      assert_contains (calls, "study/study.faultline");
      g_assert_null (strstr (calls, "secret"));
      g_assert_null (strstr (calls, "AF_INET"));
      g_assert_true (strstr (calls, "execve(") == g_strrstr (calls, "execve("));
    }
  g_assert_false (g_file_test ("ran", G_FILE_TEST_EXISTS));
  assert_contains (read_file ("heatmap.svg"), "Calc.java");
  g_assert_null (strstr (read_file ("faults.csv"), "Calc-2"));

  /* Once its user has asked for that repository, it is no longer only the stranger's word. */
  assert_contains (trace ("faults study"), "secret");
  cli_ok ("export study faults -o faults.csv");
  assert_contains (read_file ("faults.csv"), "Calc-2");
}

static void
test_names_lead_nowhere (void)
{
  static const char *const cases[][2] = {
    { "\"name\" : \"Calc\"", "\"name\" : \"../Calc\"" },
    { "\"id\" : \"1\"", "\"id\" : \"1/../../..\"" },
  };

  make_scenario_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      replace_in ("study/study.faultline", cases[i][0], cases[i][1]);
      assert_contains (cli ("report study -o paper").err, "is not a bug’s name");
      replace_in ("study/study.faultline", cases[i][1], cases[i][0]);
    }

  replace_in ("study/study.faultline", "\"name\" : \"Calc\"",
              "\"name\" : \"Calc\", \"settings\" : { \"report-zone\" : [ \"/etc/../secret\" ] }");
  g_assert_null (strstr (trace ("bugs study"), "secret"));
}

static void
test_links (void)
{
  static const char *const parts[] = { "study.faultline", "spectra", "spectra/Calc-1/vd4j.flspec",
                                       "timelines/Calc-1.json", "sources" };
  const char *expected;

  make_scenario_study ();
  expected = csv ("compare study --per-bug");
  g_assert_no_errno (symlink ("study", "shortcut"));
  g_assert_no_errno (symlink ("/", "study/notes"));

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const char *path = text_printf ("study/%s", parts[i]);

      g_assert_no_errno (rename (path, "outside"));
      g_assert_no_errno (symlink (keep (g_canonicalize_filename ("outside", NULL)), path));
      assert_contains (cli ("compare study").err,
                       text_printf ("%s: this link leads out of the study", path));
      assert_contains (cli ("mine study").err, "this link leads out of the study");

      /* git-annex keeps files so. */
      g_assert_no_errno (unlink (path));
      g_assert_no_errno (rename ("outside", "study/store"));
      g_assert_no_errno (symlink (keep (g_canonicalize_filename ("study/store", NULL)), path));
      g_assert_cmpstr (csv ("compare shortcut --per-bug"), ==, expected);
      g_assert_no_errno (unlink (path));
      g_assert_no_errno (rename ("study/store", path));
    }

  g_assert_no_errno (symlink (".", "study/spectra/loop"));
  g_assert_cmpstr (csv ("compare study --per-bug"), ==, expected);
  g_assert_no_errno (mkfifo ("study/spectra/Calc-1/vblind.flspec", 0666));
  assert_contains (cli ("compare study").err, "vblind.flspec: this is neither a file nor a folder");
}

/* The program that the script starts only writes down its arguments. */
static const char *
run_script (const char *script)
{
  write_file ("bin/faultline-cli", "#!/bin/sh\nprintf '[%s]' \"$@\"\n");
  write_file (
      "script",
      text_printf ("chmod +x bin/*; PATH=$PWD/bin:$PATH; SLURM_ARRAY_TASK_ID=0\n%s", script));

  return run ("sh script").out;
}

static const char *
drop_program (const char *script)
{
  g_autoptr (GRegex) program = g_regex_new ("('[^'\\n]*|\\S*)/faultline-cli'?", 0, 0, NULL);

  return keep (g_regex_replace_literal (program, script, -1, 0, "faultline-cli", 0, NULL));
}

static void
test_names_stay_text (void)
{
  const char *study = "-s\n" HOSTILE;
  const char *bug = "-p " HOSTILE "-1";
  const char *quoted = keep (g_shell_quote (text_printf ("./%s", study)));
  const char *job = text_printf ("[collect][%s][--bug][%s][--version][vd4j]",
                                 keep (g_canonicalize_filename (study, NULL)), bug);
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonArray *lacks;

  make_scenario ();
  g_assert_no_errno (rename ("repo", "-r " HOSTILE));
  cli_ok (
      "add %s --bug %s --repo %s --fix HEAD --reported 2020-02-02T00:00Z --test CalcTest::testMax",
      quoted, keep (g_shell_quote (bug)), keep (g_shell_quote ("-r " HOSTILE)));

  g_assert_cmpstr (strchr (cli_ok ("jobs %s --version vd4j", quoted), '\n'), ==, "\n");
  g_assert_cmpstr (run_script (drop_program (cli_ok ("jobs %s --version vd4j", quoted))), ==, job);
  g_assert_cmpstr (run_script (drop_program (cli_ok ("jobs %s --version vd4j --slurm", quoted))),
                   ==, job);

  json_parser_load_from_data (
      parser, cli_ok ("status --format json -- %s", keep (g_shell_quote (study))), -1, NULL);
  lacks = json_node_get_array (json_parser_get_root (parser));
  g_assert_cmpstr (run_script (json_object_get_string_member (
                       json_array_get_object_element (lacks, 0), "command")),
                   ==, text_printf ("[mine][./%s][--project][-p " HOSTILE "]", study));

  cli_ok ("mine %s --project %s", quoted, keep (g_shell_quote ("-p " HOSTILE)));
  cli_ok ("attach %s --bug %s --version vd4j vd4j", quoted, keep (g_shell_quote (bug)));
  cli_ok ("report %s --figures pdf -o paper", quoted);
  assert_contains (read_file ("paper/floats.tex"), "{bugs/example/timeline");
  assert_contains (fingerprint ("paper"), "paper/SHA256SUMS");
  g_assert_null (strstr (fingerprint ("."), "/ran "));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/stranger/a-study-reads-and-runs-nothing-that-it-names", test_stays_inside);
  test_add ("/stranger/its-names-lead-nowhere", test_names_lead_nowhere);
  test_add ("/stranger/its-links-must-stay-within-it", test_links);
  test_add ("/stranger/names-stay-text-in-commands-and-scripts", test_names_stay_text);

  return g_test_run ();
}
