/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>

#include "formats/fl-formats.h"
#include "scenario.h"
#include "server.h"

#define GRANT                                                                                      \
  "flatpak override --user --talk-name=org.freedesktop.Flatpak io.github.faultline.Faultline"

/* From here on, Faultline believes that it is in a sandbox that has the test's folder. */
static void
enter (gboolean reaches_host)
{
  const char *here = keep (realpath (".", NULL));

  write_file ("info", text_printf ("[Context]\nfilesystems=%s;\n[Session Bus Policy]\n%s\n", here,
                                   reaches_host ? "org.freedesktop.Flatpak=talk" : ""));
  g_setenv ("FAULTLINE_FLATPAK_INFO", text_printf ("%s/info", here), TRUE);
  g_setenv ("XDG_CACHE_HOME", text_printf ("%s/cache", here), TRUE);
  g_setenv ("CALLS", text_printf ("%s/calls", here), TRUE);
}

static void
test_asks_for_the_host (void)
{
  enter (FALSE);
  make_scenario_study ();
  cli_ok ("export study timeline --bug Calc-1 -o a.pdf");

  assert_contains (cli ("collect study --version fixed").err, GRANT);
  assert_contains (cli ("run repo --set test-command=true --set coverage=c").err, GRANT);
  g_assert_no_errno (g_remove ("study/spectra/Calc-1/vbuggy.flspec"));
  assert_contains (csv ("status study"), "," GRANT "\n");
  assert_contains (cli_ok ("jobs study --force"),
                   "flatpak run --command=faultline-cli io.github.faultline.Faultline collect /");
  g_assert_false (g_file_test ("calls", G_FILE_TEST_EXISTS));
}

static void
test_hidden_places (void)
{
  enter (FALSE);

  assert_contains (cli ("example /faultline-elsewhere/s").err,
                   "--filesystem=/faultline-elsewhere ");
  assert_contains (cli ("rank /faultline-elsewhere/s").err, "sandbox hides this place");
  g_assert_false (g_file_test ("/faultline-elsewhere", G_FILE_TEST_EXISTS));
  assert_contains (cli ("rank absent").err, "absent: No such file");
  assert_contains (cli ("bugs /run/user/1000/doc/1a2b/study.faultline").err, "only this file");
}

static void
test_collects_on_the_host (void)
{
  enter (TRUE);
  write_file ("java/src/A.java", "public class A {\n  static int one() { return 2; }\n}\n");
  write_file ("java/test/ATest.java",
              "public class ATest {\n  @org.junit.Test public void one() {\n"
              "    org.junit.Assert.assertEquals(1, A.one());\n  }\n}\n");
  write_file ("js/lib/a.js", "exports.one = function () {\n  return 2;\n};\n");
  write_file ("js/test/a.js",
              "it('is one', () => require('assert').equal(require('../lib/a').one(), 1));\n");
  write_file ("js/package.json", "{}");

  assert_contains (csv ("run java --top 1"), "\n1,src/A.java,2,A#one(),1,1,0,0,0\n");
  assert_contains (read_file ("calls"), " faultline.Driver\n");
  assert_contains (csv ("run js"), ",lib/a.js,2,one,1,1,0,0,0\n");
  assert_contains (read_file ("calls"), "/node ");
}

/* Skips the test where namespaces are forbidden. */
static gboolean
can_shut_in (void)
{
  if (run ("sh -c 'bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true'").status
      == 0)
    return TRUE;

  g_test_skip ("bubblewrap does not work here");
  return FALSE;
}

static gboolean
is_locked (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  gboolean is_held = flock (fd, LOCK_EX | LOCK_NB) != 0;

  g_assert_no_errno (close (fd));

  return is_held;
}

static void
await_lock (const char *path, gboolean is_wanted)
{
  for (guint i = 0; i < 6000 && is_locked (path) != is_wanted; i++)
    g_usleep (10000);
  g_assert_cmpint (is_locked (path), ==, is_wanted);
}

/* The build and the tests each leave a process that holds a lock for as long as it lives. That of
 * the tests has left its process group. */
static void
interrupt (int signal_number)
{
  const char *here = keep (realpath (".", NULL));
  g_autoptr (GSubprocess) runner = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, g_getenv ("FAULTLINE_CLI"), "run", "p", "--set",
      "coverage=c", "--set", text_printf ("build=flock '%s/built' sleep 600 &", here), "--set",
      text_printf ("test-command=setsid flock '%s/tested' sleep 600", here), NULL);

  await_lock ("built", TRUE);
  await_lock ("tested", TRUE);
  g_subprocess_send_signal (runner, signal_number);
  g_assert_false (g_subprocess_wait_check (runner, NULL, NULL));
  await_lock ("built", FALSE);
  await_lock ("tested", FALSE);
}

static void
test_leaves_nothing_running (void)
{
  if (!can_shut_in ())
    return;

  write_file ("p/src/a.c", "int a;\n");
  write_file ("built", "");
  write_file ("tested", "");

  interrupt (SIGINT);
  interrupt (SIGKILL);
  assert_contains (cli_refused ("run p --set coverage=c --set time-limit=1 "
                                "--set 'test-command=setsid flock %s/tested sleep 600'",
                                keep (realpath (".", NULL))),
                   "did not end within");
  await_lock ("tested", FALSE);
}

static const char *
recorded_sandbox (const char *path)
{
  g_autoptr (FlMeasurement) measurement = fl_formats_read (path, &(FlReadOptions){ 0 }, NULL, NULL);

  return keep (g_strdup (fl_measurement_get (measurement, "sandbox")));
}

/* Writes "probe", a script that tries each thing that the sandbox allows or forbids, and fails
 * unless what works is what $WANTED lists. Returns the settings that it needs. */
static const char *
write_probe (Server *server, const char *wanted)
{
  const char *here = keep (realpath (".", NULL));

  g_setenv ("SECRET", "FAKE-TOKEN", TRUE);
  write_file ("probe",
              "try() { if (eval \"$2\") 2>/dev/null; then got=$got$1,; fi; }\n"
              "try given 'test \"$GIVEN\" = \"a b\"'\n"
              "try secret 'test \"$SECRET\" || grep -qa FAKE-TOKEN /proc/1/environ'\n"
              "try own 'touch made \"$HOME/made\" \"$TMPDIR/made\" && rm \"$(mktemp -p /tmp)\"'\n"
              "try outside 'touch \"$HERE/made\"'\n"
              "try server 'bash -c \": </dev/tcp/127.0.0.1/$PORT\"'\n"
              "try root 'f=$(mktemp) && chmod 0 \"$f\" && cat \"$f\" || test $(id -u) = 0'\n"
              "echo \"works: $got\"; test \"$got\" = \"$WANTED\"\n");

  return text_printf ("--set 'environment=GIVEN=a b' --set environment=HERE=%s "
                      "--set environment=PORT=%s --set environment=WANTED=%s",
                      here, strrchr (server_url (server), ':') + 1, wanted);
}

/* Its test passes if the probe does, and if it can reach a server of its own. */
static void
write_java_project (void)
{
  write_file ("java/src/main/java/A.java",
              "public class A {\n  static int f(int n) { return n + 1; }\n}\n");
  write_file ("java/src/test/java/ATest.java",
              "import java.net.*;\npublic class ATest {\n"
              "  @org.junit.Test public void probes() throws Exception {\n"
              "    A.f(1);\n"
              "    InetAddress own = InetAddress.getByName(\"127.0.0.1\");\n"
              "    new Socket(own, new ServerSocket(0, 1, own).getLocalPort()).close();\n"
              "    Process probe = new ProcessBuilder(\"sh\", System.getenv(\"HERE\") + "
              "\"/probe\").start();\n"
              "    String said = new java.util.Scanner(probe.getInputStream()).nextLine();\n"
              "    org.junit.Assert.assertEquals(said, 0, probe.waitFor());\n  }\n}\n");
}

/* Checks that the probe passes under JUnit, under Mocha, in a test command and in a search. */
static void
assert_probe_passes (const char *settings, const char *sandbox)
{
  const char *const projects[] = {
    "java", "js", "c --set 'test-command=sh tool' --set coverage=c.info --set results=r.xml"
  };

  write_java_project ();
  write_file ("js/package.json", "{}");
  write_file ("js/lib/a.js", "exports.f = () => 1;\n");
  write_file ("js/test/a.js",
              "it('probes', () => { require('../lib/a').f(); "
              "require('child_process').execSync('sh $HERE/probe >&2'); }).timeout(0);");
  write_file ("c/src/a.c", "int a;\n");
  write_file (
      "c/tool",
      "printf 'TN:probes\\nSF:src/a.c\\nDA:1,1\\nend_of_record\\n' >c.info\n"
      "sh \"$HERE/probe\" && echo '<testsuite><testcase name=\"probes\"/></testsuite>' >r.xml\n");
  for (gsize i = 0; i < G_N_ELEMENTS (projects); i++)
    {
      cli_ok ("run %s %s -o out.flspec", projects[i], settings);
      assert_contains (csv ("tests out.flspec"), "probes,pass,");
      g_assert_cmpstr (recorded_sandbox ("out.flspec"), ==, sandbox);
    }

  commit ("2020-01-01", "Good", "a", "", NULL);
  commit ("2020-01-02", "Bad", "a", "a", NULL);
  assert_contains (csv ("isolate --repo repo --good HEAD~ --bad HEAD %s "
                        "--test 'sh $HERE/probe && ! [ -s a ]'",
                        settings),
                   "\n5,1,a,a,true,");
}

static void
test_is_closed (void)
{
  g_autoptr (Server) server = server_new ();

  if (can_shut_in ())
    assert_probe_passes (write_probe (server, "given,own,"), "closed");
}

static void
test_network_can_be_opened (void)
{
  g_autoptr (Server) server = server_new ();

  if (can_shut_in ())
    assert_probe_passes (
        text_printf ("%s --set network=true", write_probe (server, "given,own,server,")),
        "network");
}

/* The test asserts nothing about the source, so only a failing probe could kill a mutant. */
static void
test_mutants_are_shut_in (void)
{
  g_autoptr (Server) server = server_new ();
  Outcome outcome;

  if (!can_shut_in ())
    return;

  write_java_project ();
  outcome = cli ("score --source java --tests java --per-mutant -j 2 -f csv %s",
                 write_probe (server, "given,own,"));
  g_assert_cmpstr (outcome.err, ==, "");
  assert_contains (outcome.out, ",survived,");
  g_assert_null (strstr (outcome.out, ",killed,"));
}

static void
test_build_is_not_shut_in (void)
{
  g_autoptr (Server) server = server_new ();

  write_file ("c/src/a.c", "int a;\n");
  assert_contains (cli_refused ("run c %s --set test-command=true --set coverage=c "
                                "--set 'build=HOME=$PWD TMPDIR=$PWD sh $HERE/probe'",
                                write_probe (server, "nothing")),
                   "works: given,secret,own,outside,server,");
}

/* As a cluster's users often have it. */
static void
test_cache_behind_a_link (void)
{
  const char *usual_cache = keep (g_strdup (g_get_user_cache_dir ()));
  g_autoptr (Server) server = server_new ();

  if (!can_shut_in ())
    return;

  g_assert_no_errno (g_mkdir ("disk", 0777));
  g_assert_no_errno (symlink (keep (realpath ("disk", NULL)), "cache"));
  g_setenv ("XDG_CACHE_HOME", keep (g_canonicalize_filename ("cache", NULL)), TRUE);
  assert_probe_passes (write_probe (server, "given,own,"), "closed");
  g_setenv ("XDG_CACHE_HOME", usual_cache, TRUE);
}

/* Collects a bug whose tests print their variables, and returns the warnings. */
static const char *
collect_with_a_secret (void)
{
  static const char source[] =
      "public class Conf {\n  static Object all() {\n    return %s;\n  }\n}\n";
  Outcome outcome;

  commit ("2020-01-01", "Start", "src/main/java/Conf.java", text_printf (source, "System.getenv()"),
          "src/test/java/ConfTest.java",
          "import org.junit.*;\npublic class ConfTest {\n"
          "  @Test public void logs() { System.out.println(Conf.all()); }\n"
          "  @Test public void empty() { Assert.assertEquals(\"\", Conf.all()); }\n}\n",
          NULL);
  commit ("2020-03-01", "Fix", "src/main/java/Conf.java", text_printf (source, "\"\""), NULL);
  cli_ok ("add s --bug C-1 --repo repo --fix HEAD --reported 2020-02-01 --test ConfTest::empty");
  cli_ok ("settings s --project C --set environment=GIVEN=in-the-open");

  g_setenv ("SECRET", "FAKE-TOKEN", TRUE);
  outcome = cli ("collect s --version vd4j --version vbuggy");
  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (read_file ("s/spectra/C-1/vd4j.log"), "GIVEN=in-the-open");
  g_assert_cmpint (run ("grep -ra FAKE-TOKEN s").status, ==, 1);

  return outcome.err;
}

static void
test_secret_stays_out_of_the_study (void)
{
  if (!can_shut_in ())
    return;

  g_assert_null (strstr (collect_with_a_secret (), "not shut in"));
  g_assert_cmpstr (recorded_sandbox ("s/spectra/C-1/vd4j.flspec"), ==, "closed");
}

static void
stand_in_for_bubblewrap (const char *script)
{
  write_file ("bin/bwrap", text_printf ("#!/bin/sh\n%s\n", script));
  g_assert_no_errno (g_chmod ("bin/bwrap", 0755));
  g_setenv ("PATH", text_printf ("%s:%s", keep (realpath ("bin", NULL)), g_getenv ("PATH")), TRUE);
}

static void
test_without_namespaces (void)
{
  const char *warning;

  stand_in_for_bubblewrap ("echo 'bwrap: no namespaces' >&2; exit 1");
  warning = strstr (collect_with_a_secret (), "not shut in");

  assert_contains (warning, "(bwrap: no namespaces)");
  g_assert_null (strstr (warning + 1, "not shut in"));
  g_assert_cmpstr (recorded_sandbox ("s/spectra/C-1/vd4j.flspec"), ==, "none");
  g_assert_cmpstr (recorded_sandbox ("s/spectra/C-1/vbuggy.flspec"), ==, "none");
}

/* This bubblewrap passes its trial, and then fails with the status of a failing test. */
static void
test_failure_to_start_is_no_outcome (void)
{
  stand_in_for_bubblewrap ("case $* in *true) echo 'bwrap: no room' >&2; exit 1; esac");
  commit ("2020-01-01", "Good", "a", "", NULL);
  commit ("2020-01-02", "Bad", "a", "a", NULL);

  assert_contains (cli_refused ("isolate --repo repo --good HEAD~ --bad HEAD --test true"),
                   "bubblewrap could not start the tests");
}

static void
test_is_closed_on_the_host (void)
{
  enter (TRUE);
  test_is_closed ();
}

static void
test_leaves_nothing_running_on_the_host (void)
{
  enter (TRUE);
  test_leaves_nothing_running ();
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;

  test_init (&argc, &argv);
  path = g_strconcat (g_test_get_dir (G_TEST_DIST), "/install:", g_getenv ("PATH"), NULL);
  g_setenv ("PATH", path, TRUE);

  test_add ("/shut-in/no-network-no-variables-no-writes-no-root", test_is_closed);
  test_add ("/shut-in/a-setting-opens-the-network", test_network_can_be_opened);
  test_add ("/shut-in/mutants-too", test_mutants_are_shut_in);
  test_add ("/shut-in/but-not-the-build", test_build_is_not_shut_in);
  test_add ("/shut-in/with-the-cache-behind-a-link", test_cache_behind_a_link);
  test_add ("/shut-in/a-secret-stays-out-of-the-study", test_secret_stays_out_of_the_study);
  test_add ("/shut-in/without-namespaces-says-so-once", test_without_namespaces);
  test_add ("/shut-in/a-failure-to-start-is-no-outcome", test_failure_to_start_is_no_outcome);
  test_add ("/shut-in/leaves-nothing-running", test_leaves_nothing_running);
  test_add ("/sandbox/says-how-to-grant-the-host", test_asks_for_the_host);
  test_add ("/sandbox/writes-nothing-where-it-would-be-lost", test_hidden_places);
  test_add ("/sandbox/collects-on-the-host", test_collects_on_the_host);
  test_add ("/sandbox/leaves-nothing-running-on-the-host", test_leaves_nothing_running_on_the_host);
  test_add ("/sandbox/shuts-tests-in-on-the-host", test_is_closed_on_the_host);

  return g_test_run ();
}
