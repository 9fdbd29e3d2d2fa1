#include <glib/gstdio.h>
#include <signal.h>

#include "scenario.h"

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

static void
interrupt (int signal_number)
{
  const char *mark = keep (g_canonicalize_filename ("pid", NULL));
  g_autoptr (GSubprocess) runner = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, g_getenv ("FAULTLINE_CLI"), "run", "p", "--set",
      "coverage=c", "--set", text_printf ("build=sleep 600 & printf $! >'%s.new'", mark), "--set",
      text_printf ("test-command=mv '%s.new' '%s'; sleep 600", mark, mark), NULL);
  const char *server;

  for (guint i = 0; i < 6000 && !g_file_test (mark, G_FILE_TEST_EXISTS); i++)
    g_usleep (10000);
  server = read_file (mark);
  g_assert_true (is_running (server));

  g_subprocess_send_signal (runner, signal_number);
  g_assert_false (g_subprocess_wait_check (runner, NULL, NULL));
  for (guint i = 0; i < 3000 && is_running (server); i++)
    g_usleep (10000);
  g_assert_false (is_running (server));
  g_assert_no_errno (g_remove (mark));
}

static void
test_leaves_nothing_running (void)
{
  enter (TRUE);
  write_file ("p/src/a.c", "int a;\n");

  interrupt (SIGINT);
  interrupt (SIGKILL);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;

  test_init (&argc, &argv);
  path = g_strconcat (g_test_get_dir (G_TEST_DIST), "/install:", g_getenv ("PATH"), NULL);
  g_setenv ("PATH", path, TRUE);

  test_add ("/sandbox/says-how-to-grant-the-host", test_asks_for_the_host);
  test_add ("/sandbox/writes-nothing-where-it-would-be-lost", test_hidden_places);
  test_add ("/sandbox/collects-on-the-host", test_collects_on_the_host);
  test_add ("/sandbox/leaves-nothing-running-on-the-host", test_leaves_nothing_running);

  return g_test_run ();
}
